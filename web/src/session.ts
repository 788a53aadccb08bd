// The game with its undo history, and where they are kept between visits.
import type { Game } from './protocol.ts';

const STORAGE_KEY = 'nonagrid';
/** The history is saved at every change, so it is bounded: 500 changes of a 9x9. */
const HISTORY_CELLS = 500 * 81;

export interface History {
  past: Game[];
  game: Game;
  future: Game[];
}

/** The part of the address that holds a puzzle. A player's progress is not shared. */
export function hashOf({ puzzle, title, symbols }: Game): string {
  const parts = Object.entries({ puzzle, title, symbols }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts).toString()}`;
}

/** An address or a saved game may have any symbols, but the engine takes only letters and digits. */
export function withSymbols(game: Game, symbols: string, otherwise = ''): Game {
  const fits = /^[a-z\d]*$/i.test(symbols) && new Set(symbols).size === game.side;
  return { ...game, symbols: fits && symbols.length === game.side ? symbols : otherwise };
}

// Each tab reloads its own game, and a new tab resumes the last one played.
const STORES = [(): Storage => sessionStorage, (): Storage => localStorage];

function load(store: () => Storage): History | undefined {
  try {
    return JSON.parse(store().getItem(STORAGE_KEY) ?? '') as History;
  } catch {
    return undefined; // nothing is saved, or the browser forbids storage
  }
}

/**
 * The saved history that the address asks for. If there is none, any other is kept, so that Undo
 * leads back from a friend's link to the player's own game.
 */
export function savedHistory(blank: Game): { history: History; resumed: boolean } {
  const saved = STORES.map(load).filter((history) => history !== undefined);
  const wanted = saved.find(({ game }) => ['', hashOf(game)].includes(location.hash));
  const { past, game, future } = wanted ?? saved[0] ?? { past: [], game: blank, future: [] };
  const mended = (each: Game): Game => withSymbols(each, each.symbols);
  const history = { past: past.map(mended), game: mended(game), future: future.map(mended) };
  return { history, resumed: wanted !== undefined };
}

function save(store: () => Storage, history: History): boolean {
  try {
    store().setItem(STORAGE_KEY, JSON.stringify(history));
    return true;
  } catch {
    return false;
  }
}

export class Session {
  private readonly history: History;
  private readonly listeners: (() => void)[] = [];

  constructor(history: History) {
    this.history = history;
  }

  get game(): Game {
    return this.history.game;
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** Calls `listener` now and after each change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** Every change can be undone, even opening another puzzle. */
  change(changes: Partial<Game>): void {
    const game = { ...this.game, ...changes };
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    this.history.future = [game];
    this.redo();
  }

  undo(): void {
    this.move(this.history.past, this.history.future);
  }

  redo(): void {
    this.move(this.history.future, this.history.past);
  }

  private move(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    while (to.reduce((cells, { clues }) => cells + clues.length, 0) > HISTORY_CELLS) to.shift();
    this.history.game = game;
    for (const listener of this.listeners) listener();
    this.keep();
  }

  /** Writes the puzzle to the address, and the history, or at least the game, to storage. */
  keep(): void {
    const { game } = this;
    for (const store of STORES) {
      if (!save(store, this.history)) save(store, { past: [], game, future: [] });
    }
    if (location.hash !== hashOf(game)) history.replaceState(null, '', hashOf(game));
  }
}
