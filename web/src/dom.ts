export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

export function field(id: string): HTMLInputElement {
  return element<HTMLInputElement>(id);
}

/** A new element. Its text is never read as mark-up. */
export function make(tag: string, attributes: Record<string, string>, text = ''): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  element(id).ariaDisabled = String(!enabled);
}

/** Leaves a live region alone if its text is the same, so that it is not read out again. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function isTyping(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.closest('dialog, input[type=number]') !== null
  );
}
