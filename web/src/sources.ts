// Where puzzles come from: the address, pasted text, a file, the generator or an empty grid.
import type { App } from './app.ts';
import { element, enable, field, isTyping, make, setText } from './dom.ts';
import { messageOf } from './engine.ts';
import { type Game, gameOf, only, type Options, type Request } from './protocol.ts';
import { Cancelled } from './runner.ts';
import { hashOf, withSymbols } from './session.ts';
import { capitalised } from './words.ts';

const MAX_FILE_MIB = 32;

interface Source {
  /** A file's name, for messages. */
  name?: string;
  request: Request<'open'>;
  /** What an address says beside the puzzle. */
  labels?: URLSearchParams;
}

function dialog(id: string): HTMLDialogElement {
  return element<HTMLDialogElement>(id);
}

function readingOptions(): Options {
  if (!dialog('open-dialog').open) return {};
  const value = (id: string): string | undefined => field(id).value.trim() || undefined;
  return { box: value('open-box'), rules: value('open-rules'), symbols: value('open-symbols') };
}

/** Any text that the engine reads, or an address of this page, wherever it is kept. */
function textSource(text: string): Source {
  const hash = /^\S*#(puzzle=\S*)$/.exec(text.trim())?.[1];
  const labels = hash === undefined ? undefined : new URLSearchParams(hash);
  const bytes = new TextEncoder().encode(labels?.get('puzzle') ?? text);
  return { request: { bytes, options: readingOptions() }, labels };
}

async function fileSource(file: File): Promise<Source> {
  if (file.size > MAX_FILE_MIB << 20) {
    throw new Error(`${file.name}: this page opens files of up to ${MAX_FILE_MIB} MiB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, request: { bytes, options: readingOptions() } };
}

function labelled(game: Game, labels?: URLSearchParams): Game {
  if (!labels) return game;
  const title = labels.get('title') ?? '';
  return withSymbols({ ...game, title }, labels.get('symbols') ?? '', game.symbols);
}

class Opener {
  private readonly app: App;
  private source: Source | undefined;

  constructor(app: App) {
    this.app = app;
  }

  /** Opens one puzzle of a source. A fault is shown where the user is looking. */
  open(source: Source | Promise<Source> | undefined = this.source, index = 0): void {
    this.app.attempt(async () => {
      try {
        if (source) await this.read(await source, index);
        dialog('open-dialog').close();
      } catch (error) {
        if (error instanceof Cancelled || !dialog('open-dialog').open) throw error;
        setText('open-error', messageOf(error));
      }
    });
  }

  showPicker(source?: Source, index = 0, count = 1): void {
    this.source = source;
    element('picker').hidden = count === 1;
    field('pick').max = String(count);
    field('pick').valueAsNumber = index + 1;
    setText('pick-count', `of ${count.toLocaleString('en')}`);
  }

  private async read(source: Source, index: number): Promise<void> {
    const { name, request, labels } = source;
    this.app.reset();
    const reading = await this.app.jobs.run('Reading', 'open', { ...request, index });
    if (reading.game || reading.count > 1) this.showPicker(source, index, reading.count);
    if (!reading.game) {
      throw new Error(`${name ? `${name}:` : 'Line '}${reading.line}: ${reading.error}`);
    }
    this.app.session.change(labelled(gameOf(reading.game), labels));
    this.app.say(reading.notices.join('\n'));
    field('pen-digit').checked = true;
  }
}

function setUpOpening(app: App, opener: Opener): void {
  const openFile = (files?: FileList | null): void => {
    if (files?.[0]) opener.open(fileSource(files[0]));
  };
  app.onClick('open', () => {
    setText('open-error', '');
    dialog('open-dialog').showModal();
  });
  app.onClick('open-go', () => opener.open(textSource(field('open-text').value)));
  app.onClick('open-close', () => dialog('open-dialog').close());
  app.onClick('open-choose', () => field('open-file').click());
  field('open-file').addEventListener('change', () => {
    openFile(field('open-file').files);
    field('open-file').value = '';
  });
  field('pick').addEventListener('change', () => {
    if (field('pick').reportValidity()) opener.open(undefined, field('pick').valueAsNumber - 1);
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (text && !isTyping(event)) opener.open(textSource(text));
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    openFile(event.dataTransfer?.files);
  });
  addEventListener('hashchange', () => {
    if (location.hash) opener.open(textSource(location.hash));
  });
}

/** The choices in the New dialog. Only the classic 9x9 has levels. */
function order(): { size: number; rules?: string; level?: string } {
  const size = Number(field('new-side').value);
  const rules = field('new-rules').value;
  if (rules) return { size, rules };
  return size === 9 ? { size, level: field('new-level').value } : { size };
}

/** The names that an operation's option `rules` takes. */
function ruleNames(app: App, operation: string): string[] {
  const options = app.engine.call('describe', {}).find(({ name }) => name === operation)?.options;
  return options?.find(({ name }) => name === 'rules')?.names ?? [];
}

function setUpNew(app: App, opener: Opener): () => Promise<void> {
  const start = (game: Game, pen: string): void => {
    app.session.change(game);
    opener.showPicker();
    field(pen).checked = true;
  };
  const generate = async (): Promise<void> => {
    dialog('new-dialog').close();
    app.reset();
    const seed = Math.floor(Math.random() * 2 ** 48);
    const request = { seed, symmetry: 'rotate180', ...order() };
    const made = await app.jobs.run('Making a puzzle', 'generate', request);
    if (made.results.length === 0) throw new Error('no such puzzle was found; try again');
    start(app.engine.inspect(only(made).puzzle), 'pen-digit');
  };
  for (const value of ruleNames(app, 'generate')) {
    element('new-rules').append(make('option', { value }, capitalised(value)));
  }
  // The others need regions or cages, which cannot be typed into the grid.
  const blankRules = ['', ...ruleNames(app, 'inspect')];
  app.onClick('new', () => dialog('new-dialog').showModal());
  app.onClick('generate', generate);
  app.onClick('blank', () => {
    dialog('new-dialog').close();
    start(app.engine.blank(order().size, order().rules), 'pen-clue');
    app.board.focus(0);
  });
  dialog('new-dialog').addEventListener('change', () => {
    field('new-level').disabled = !order().level;
    enable('blank', blankRules.includes(order().rules ?? ''));
  });
  return generate;
}

/** Unless a saved game was `resumed`, this opens the address's puzzle or makes one. */
export function setUpSources(app: App, resumed: boolean): void {
  const opener = new Opener(app);
  setUpOpening(app, opener);
  const generate = setUpNew(app, opener);
  app.onClick('share', async () => {
    const address = new URL(hashOf(app.session.game), location.href);
    await navigator.clipboard.writeText(address.href);
    app.say('A link to this puzzle is on the clipboard.', 'good');
  });
  if (resumed) app.session.keep();
  else if (location.hash) opener.open(textSource(location.hash));
  else app.attempt(generate);
}
