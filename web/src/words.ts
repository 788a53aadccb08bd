import type { Game, Status } from './protocol.ts';

export const STATUS_TEXT: Record<Status, string> = {
  unique: 'One solution',
  solved: 'Solved',
  multiple: 'More than one solution',
  unsolvable: 'No solution',
  conflict: 'The clues clash',
  malformed: 'Not a puzzle',
};

export function symbolOf(game: Game, digit: number): string {
  return game.symbols[digit - 1] ?? String(digit);
}

export function symbolsOf(game: Game, digits: number[]): string {
  return digits.map((digit) => symbolOf(game, digit)).join(' ');
}

export function nameOf(game: Game, cell: number): string {
  return `r${Math.floor(cell / game.side) + 1}c${(cell % game.side) + 1}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
