// The engine's SVG, under a transparent grid that takes the pointer, the keyboard's focus and a
// screen reader's questions.
import { element, make, setText } from './dom.ts';
import type { Engine } from './engine.ts';
import { type Drawing, type Game, only, type Scene } from './protocol.ts';
import type { Session } from './session.ts';
import { nameOf, symbolOf, symbolsOf } from './words.ts';

const SVG_CELL = 100;

function labelOf(game: Game, cell: number, clashes: boolean): string {
  const { side } = game;
  const clue = game.clues[cell];
  const entry = game.entries[cell];
  const marks = game.marks[cell] ?? [];
  let content = marks.length > 0 ? `pencil marks ${symbolsOf(game, marks)}` : 'empty';
  if (entry) content = symbolOf(game, entry);
  if (clue) content = `clue ${symbolOf(game, clue)}`;
  const place = `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
  return `${place}: ${content}${clashes ? ', clashes' : ''}`;
}

export class Board {
  selected = 0;
  private readonly engine: Engine;
  private readonly session: Session;
  private readonly grid = element('grid');
  private cells: HTMLElement[] = [];

  constructor(engine: Engine, session: Session) {
    this.engine = engine;
    this.session = session;
    this.grid.addEventListener('focusin', ({ target }) => {
      this.select(this.cells.indexOf(target as HTMLElement));
    });
    session.watch(() => this.show());
  }

  /** Shows the player's game, or a scene over it. */
  show({ highlights = [], links = [], ...shown }: Scene = {}): void {
    const game = { ...this.session.game, ...shown };
    const request = { puzzle: game, scene: { highlights, links }, clashes: true, no_caption: true };
    const drawing = only(this.engine.call('draw', request));
    // The engine's picture holds no text of the user's but the symbols, which it escapes.
    element('picture').innerHTML = drawing.drawing;
    if (this.cells.length !== game.clues.length) this.build(game.side);
    this.align(game.side);
    this.describe(game, drawing, shown.entries === undefined);
  }

  focus(cell: number): void {
    this.cells[cell]?.focus();
  }

  private select(cell: number): void {
    const selected = this.cells[cell];
    if (!selected) return;
    this.cells[this.selected]?.setAttribute('tabindex', '-1');
    this.cells[this.selected]?.removeAttribute('aria-selected');
    this.selected = cell;
    selected.tabIndex = 0;
    selected.ariaSelected = 'true';
  }

  private build(side: number): void {
    this.cells = Array.from({ length: side * side }, () =>
      make('div', { role: 'gridcell', tabindex: '-1' }),
    );
    this.grid.replaceChildren();
    for (let start = 0; start < this.cells.length; start += side) {
      const row = this.grid.appendChild(make('div', { role: 'row' }));
      row.append(...this.cells.slice(start, start + side));
    }
    element('board').style.setProperty('--side', String(side));
    this.select(0);
  }

  /** The picture has a margin, which is wide if there are clues outside the grid. */
  private align(side: number): void {
    const view = element('picture').querySelector('svg')?.viewBox.baseVal;
    if (view) this.grid.style.inset = `${(50 * (view.width - side * SVG_CELL)) / view.width}%`;
  }

  private describe(game: Game, drawing: Drawing, isPlayers: boolean): void {
    const clashes = new Set(drawing.clashes);
    this.cells.forEach((node, cell) => {
      const label = labelOf(game, cell, clashes.has(nameOf(game, cell)));
      if (node.ariaLabel !== label) node.ariaLabel = label;
    });
    const solved = isPlayers && drawing.progress === 'solved';
    setText('rules', drawing.rules.join(' '));
    const unapplied = drawing.unapplied_rules;
    setText('unapplied', unapplied ? `Not applied by this page: ${unapplied}` : '');
    setText('progress', solved ? 'The puzzle is solved.' : drawing.reason);
    element('progress').className = solved ? 'good' : 'bad';
  }
}
