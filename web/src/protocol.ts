// What the page asks of bridge/bridge.cpp, and the parts of the replies that it uses. An operation
// takes all the options that `describe` lists. Digit 0 is an empty cell.

/** As `inspect` gives it, and as it is saved. Its lists have an entry for each cell. */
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

/** A cell such as "r4c7" or, with a digit, that pencil mark of it. */
export interface Spot {
  cell: string;
  digit?: number;
}

export interface Highlight extends Spot {
  tone: 'area' | 'pattern' | 'contrast' | 'placed' | 'removed' | 'clash';
}

/** What to show over the game, or in place of the player's own digits and marks. */
export interface Scene extends Partial<Pick<Game, 'entries' | 'marks'>> {
  highlights?: Highlight[];
  links?: { from: Spot; to: Spot; strong: boolean }[];
}

export interface Drawing {
  drawing: string;
  rules: string[];
  unapplied_rules?: string;
  progress: 'solved' | 'incomplete' | 'conflict';
  clashes: string[];
  reason: string;
}

export type Status = 'unique' | 'multiple' | 'solved' | 'unsolvable' | 'conflict' | 'malformed';

export interface Step {
  technique: string;
  text: string;
  scene: Scene;
}

/** The search after `number` steps. The last frame has a status in place of a step. */
export interface Frame {
  number: number;
  entries: number[];
  depth: number;
  placed: number;
  undone: number;
  step?: { kind: 'place' | 'undo' | 'dead-end'; cell: string; text: string };
  status?: Status;
}

export type Options = Record<string, unknown>;

/** The fields of an operation's result, which are null if its status is a failure. */
interface Results {
  inspect: Game;
  draw: Drawing;
  solve: { entries: number[] | null };
  rate: { er: number; level: string; technique: string };
  hint: { hint: string; scene: Scene; steps: Step[]; after: Scene };
  explain: { steps: Step[] | null };
  generate: { puzzle: string };
  print: object;
}
export type Operation = keyof Results;
export type Result<O extends Operation> = Results[O] & { status: Status; message?: string };
export interface Report<O extends Operation> {
  results: Result<O>[];
  messages: string[];
  document?: string;
}

interface Calls extends OperationCalls {
  describe: [object, { name: string; options: { name: string; names?: string[] }[] }[]];
  open: [
    { bytes: Uint8Array; index?: number; options?: Options },
    { count: number; line: number; game: Game | null; error: string; notices: string[] },
  ];
  /** Up to `count` frames: one every `stride` steps, from step `after`. */
  frames: [Pick<Game, 'puzzle' | 'symbols'> & Record<'after' | 'stride' | 'count', number>, Frame[]];
}
type OperationCalls = { [O in Operation]: [{ puzzle?: Game | string } & Options, Report<O>] };

export type Name = keyof Calls;
export type Request<N extends Name> = Calls[N][0];
export type Reply<N extends Name> = Calls[N][1];
export type Outcome<N extends Name> = { value: Reply<N> } | { error: string };

/** The one result of an operation. Throws the cause if it could not take the puzzle. */
export function only<O extends Operation>({ results: [result], messages }: Report<O>): Result<O> {
  if (result && result.status !== 'malformed') return result;
  throw new Error(result?.message ?? messages.join('\n'));
}

/** Leaves out the fields that need not be saved. */
export function gameOf({ puzzle, title, symbols, side, classic, clues, entries, marks }: Game): Game {
  return { puzzle, title, symbols, side, classic, clues, entries, marks };
}
