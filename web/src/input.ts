// Writing in the grid, by keyboard or keypad.
import type { App } from './app.ts';
import { element, enable, field, isTyping, make } from './dom.ts';
import type { Game } from './protocol.ts';
import { symbolOf } from './words.ts';

type Pen = 'digit' | 'mark' | 'clue';

/** Two figures typed within this time are one number, in a grid that has such numbers. */
const SECOND_FIGURE_MS = 1000;
/** A larger grid full of marks is too small to read and too slow to draw. */
const MAX_MARKED_SIDE = 25;
const ERASERS = ['Backspace', 'Delete', '.', '0'];

function currentPen(): Pen {
  if (field('pen-clue').checked) return 'clue';
  return field('pen-mark').checked ? 'mark' : 'digit';
}

function toggled(marks: number[], digit: number): number[] {
  if (marks.includes(digit)) return marks.filter((mark) => mark !== digit);
  return [...marks, digit].sort((a, b) => a - b);
}

/** Digit 0 erases the cell's digit, or else its marks. */
function write(app: App, pen: Pen, digit: number): void {
  const { game } = app.session;
  const cell = app.board.selected;
  if (pen === 'clue') {
    const clues = game.clues.with(cell, digit);
    app.session.change(app.engine.inspect({ ...game, clues, entries: game.entries.with(cell, 0) }));
  } else if (game.clues[cell]) {
    app.say('That is a clue. To change the puzzle, choose Clue.');
  } else if (digit === 0 ? game.entries[cell] : pen === 'digit') {
    app.session.change({ entries: game.entries.with(cell, digit) });
  } else {
    const marks = digit === 0 ? [] : toggled(game.marks[cell] ?? [], digit);
    app.session.change({ marks: game.marks.with(cell, marks), entries: game.entries.with(cell, 0) });
  }
}

function destination(key: string, cell: number, side: number): number | undefined {
  const column = cell % side;
  const rowStart = cell - column;
  const places: Record<string, number> = {
    ArrowLeft: rowStart + ((column + side - 1) % side),
    ArrowRight: rowStart + ((column + 1) % side),
    ArrowUp: (cell + side * (side - 1)) % (side * side),
    ArrowDown: (cell + side) % (side * side),
    Home: rowStart,
    End: rowStart + side - 1,
  };
  return places[key];
}

function digitNamed(game: Game, text: string): number | undefined {
  const symbols = Array.from({ length: game.side }, (_, i) => symbolOf(game, i + 1));
  const matches = [text, text.toUpperCase(), text.toLowerCase()].map((t) => symbols.indexOf(t) + 1);
  return matches.find((digit) => digit > 0);
}

function setUpKeys(app: App): void {
  let last = { text: '', cell: 0, time: 0 };

  const type = (text: string, pen: Pen, time: number): boolean => {
    const { game } = app.session;
    const cell = app.board.selected;
    const follows = last.cell === cell && time - last.time < SECOND_FIGURE_MS;
    const number = follows ? digitNamed(game, last.text + text) : undefined;
    const digit = number ?? digitNamed(game, text) ?? (ERASERS.includes(text) ? 0 : undefined);
    if (digit === undefined) return false;
    if (number && pen === 'mark') app.session.undo(); // the first figure was no mark of its own
    last = { text, cell, time: number || !digit ? 0 : time };
    app.attempt(() => write(app, pen, digit));
    // A whole puzzle can be typed as it is written, with dots for its empty cells.
    const isWhole = text.length === 1 && symbolOf(game, game.side).length === 1;
    if (pen === 'clue' && isWhole) app.board.focus(cell + 1);
    return true;
  };

  element('grid').addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { game } = app.session;
    const cell = app.board.selected;
    const target = destination(event.key, cell, game.side);
    // Shift and a figure is a pencil mark, except on keyboards that need Shift for every figure.
    const figure = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    const pen = figure && figure !== event.key ? 'mark' : currentPen();
    const stepsBack = pen === 'clue' && event.key === 'Backspace' && !game.clues[cell];
    if (stepsBack) app.board.focus(cell - 1); // as in a line of text
    if (target !== undefined) app.board.focus(target);
    else if (event.key === ' ') field(pen === 'digit' ? 'pen-mark' : 'pen-digit').checked = true;
    else if (!type(figure ?? event.key, pen, event.timeStamp)) return;
    event.preventDefault();
  });

  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping(event)) return;
    if (key === 'y' || event.shiftKey) app.session.redo();
    else app.session.undo();
    event.preventDefault();
  });
}

function showKeypad(app: App): void {
  const { game } = app.session;
  const keypad = element('keypad');
  const symbols = Array.from({ length: game.side }, (_, i) => symbolOf(game, i + 1));
  if (keypad.textContent === symbols.join('')) return;
  keypad.replaceChildren(
    ...symbols.map((symbol, i) => {
      const key = make('button', { type: 'button' }, symbol);
      key.addEventListener('click', () => app.attempt(() => write(app, currentPen(), i + 1)));
      return key;
    }),
  );
}

export function setUpInput(app: App): void {
  const { session } = app;
  setUpKeys(app);
  app.onClick('erase', () => write(app, currentPen(), 0));
  app.onClick('undo', () => session.undo());
  app.onClick('redo', () => session.redo());
  app.onClick('mark-all', () => {
    session.change({ marks: app.engine.inspect(session.game, { marks: true }).marks });
  });
  session.watch(() => {
    showKeypad(app);
    enable('mark-all', session.game.side <= MAX_MARKED_SIDE);
    enable('undo', session.canUndo);
    enable('redo', session.canRedo);
  });
}
