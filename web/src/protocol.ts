// The requests that bridge/bridge.cpp answers. Cells count from 0, and digit 0 is an empty cell.

export interface Game {
  /** The clues and rules, as one line that the engine reads. */
  puzzle: string;
  title: string;
  /** A character for each digit, or empty for numbers. */
  symbols: string;
  side: number;
  /** Whether it can be rated, hinted and explained. */
  classic: boolean;
  clues: number[];
  entries: number[];
  marks: number[][];
}

/** A pencil mark, or with digit 0 a whole cell. */
export interface Spot {
  cell: number;
  digit: number;
}

export interface Highlight {
  spot: Spot;
  tone: 'area' | 'pattern' | 'contrast' | 'placed' | 'removed' | 'clash';
}

export interface Link {
  from: Spot;
  to: Spot;
  strong: boolean;
}

/** What to show over the game, or in place of the player's own digits and marks. */
export interface Scene {
  entries?: number[];
  marks?: number[][];
  highlights?: Highlight[];
  links?: Link[];
}

export interface Drawing {
  svg: string;
  rules: string[];
  progress: 'solved' | 'incomplete' | 'conflict';
  clashes: number[];
  message: string;
}

export type Status = 'unique' | 'multiple' | 'solved' | 'unsolvable' | 'conflict' | 'malformed';

export interface Solution {
  status: Status;
  solution: number[] | null;
  message: string;
}

export interface Rating {
  rating: string;
  level: string;
  hardest: string;
}

export interface Step {
  technique: string;
  text: string;
  placements: Spot[];
  eliminations: Spot[];
  scene: Scene;
}

export interface Hint {
  status: Status;
  text: string;
  scene: Scene;
  steps: Step[];
}

export interface TraceStep {
  kind: 'place' | 'undo' | 'dead-end';
  spot: Spot;
  /** At a dead end, why each digit fails. */
  row: number[];
  column: number[];
  box: number[];
  tried: number[];
}

/** The search after `number` steps. The last frame has a status in place of a step. */
export interface Frame {
  number: number;
  entries: number[];
  depth: number;
  placed: number;
  undone: number;
  step?: TraceStep;
  status?: Status;
}

export interface ReadRequest {
  bytes: Uint8Array;
  index?: number;
  box?: string;
  rules?: string;
  symbols?: string;
}

export interface Reading {
  count: number;
  line: number;
  game: Game | null;
  error: string;
  notices: string[];
}

interface Calls {
  read: [ReadRequest, Reading];
  blank: [{ side: number; rules?: string }, Game];
  generate: [{ seed: number; side: number; rules: string; level: string }, Game];
  setClue: [{ game: Game } & Spot, Game];
  markAll: [{ game: Game }, Game];
  draw: [{ game: Game; highlights: Highlight[]; links: Link[] }, Drawing];
  page: [{ game: Game; level: string }, string];
  solve: [{ game: Game }, Solution];
  rate: [{ game: Game }, Rating];
  /** Depth 0 says where to look, 1 adds the technique, and 2 is the whole step. */
  hint: [{ game: Game; depth: number }, Hint];
  explain: [{ game: Game }, { status: Status; steps: Step[] }];
  /** Up to `count` frames: one every `stride` steps, from step `after`. */
  trace: [{ game: Game; after: number; stride: number; count: number }, Frame[]];
}

export type Name = keyof Calls;
export type Request<N extends Name> = Calls[N][0];
export type Reply<N extends Name> = Calls[N][1];
export type Outcome<N extends Name> = { value: Reply<N> } | { error: string };
