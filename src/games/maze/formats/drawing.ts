/** What the readers share: the lines that they take, and the grid and marks that they give. */
import { InputError, withCommas, type Position, type Size } from '#kit';
import { isTooLarge, MAX_PLACES, MAX_SIDE, type Grid } from '../rules/maze.js';

/** A run of a file's lines, and the number of the first. */
export interface Lines {
  readonly rows: readonly string[];
  readonly first: number;
}

/** A maze as its file has it, which may be without a start or an exit. */
export interface Drawing {
  readonly grid: Grid;
  readonly start?: number;
  readonly exits: readonly number[];
}

export const isBlank = (line: string): boolean => line.trim() === '';

export function checkSize(size: Size, position?: Position): void {
  if (!isTooLarge(size)) return;
  const limit = `${withCommas(MAX_PLACES)} tiles, and ${withCommas(MAX_SIDE)} a side`;
  throw new InputError(`${size.width}x${size.height} is over the limit of ${limit}`, position);
}

/** A character for a message, by its number if it would not show. */
export function nameCharacter(row: string, index: number): string {
  const code = row.codePointAt(index) ?? 0;
  const char = String.fromCodePoint(code);
  if (char === '\t') return '(a tab)';
  return /[\p{C}\p{Z}]/u.test(char)
    ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}`
    : `'${char}'`;
}

export function secondMark(what: 'start' | 'exit', first: Position, second: Position): InputError {
  const where = `line ${first.line}, column ${first.column}`;
  return new InputError(`a second ${what}; the first is at ${where}`, second);
}
