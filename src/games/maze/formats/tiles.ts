/** Reads rows in which each character is a tile. A legend says which is which. */
import { DOWN, InputError, LEFT, RIGHT, UP, type Position } from '#kit';
import { createGrid, OPEN, pointOf } from '../rules/maze.js';
import { checkSize, nameCharacter, secondMark, type Drawing, type Lines } from './drawing.js';

/** The kinds of character. A wall is 0. */
const FLOOR = 1;
const START = 2;
const EXIT = 3;
const UNKNOWN = 4;
const OPEN_SHIFT = Math.log2(OPEN);

export interface Legend {
  /** By character code. */
  readonly kinds: Uint8Array;
  readonly expected: string;
}

/** Takes the characters for wall, floor, start and exit. Either case will do. */
export function createLegend(expected: string, ...characters: string[]): Legend {
  const kinds = new Uint8Array(128).fill(UNKNOWN);
  characters.forEach((chars, kind) => {
    for (const char of chars + chars.toLowerCase()) kinds[char.charCodeAt(0)] = kind;
  });
  return { kinds, expected };
}

const kindAt = (kinds: Uint8Array, row: string, x: number) => {
  const code = row.charCodeAt(x);
  return code < 128 ? kinds[code] : UNKNOWN;
};

/** `explain` words the problem with a row that is not `width` long. */
export function readTiles(
  { rows, first }: Lines,
  width: number,
  { kinds, expected }: Legend,
  explain: (row: string) => string,
): Drawing {
  checkSize({ width, height: rows.length }, { line: first });
  const grid = createGrid('tile', width, rows.length);
  const marked: { start?: number; exit?: number } = {};
  const position = (x: number, y: number): Position => ({ line: first + y, column: x + 1 });

  const readMark = (x: number, y: number) => {
    const kind = kindAt(kinds, rows[y], x);
    if (kind === UNKNOWN) {
      const message = `unknown character ${nameCharacter(rows[y], x)}; ${expected}`;
      throw new InputError(message, position(x, y));
    }
    if (kind !== START && kind !== EXIT) return;
    const what = kind === START ? 'start' : 'exit';
    if (marked[what] !== undefined) {
      const earlier = pointOf(grid, marked[what]);
      throw secondMark(what, position(earlier.x, earlier.y), position(x, y));
    }
    marked[what] = y * width + x;
  };

  // One more than a row, so that the last tile has a wall to its right.
  const floors = new Uint8Array(width + 1);
  const bytes = floors.subarray(0, width);
  const encoder = new TextEncoder();
  rows.forEach((row, y) => {
    if (row.length !== width || encoder.encodeInto(row, bytes).read !== width) {
      // A tab or a wide character is the likelier cause, so it goes first.
      for (let x = 0; x < row.length; x++) if (kindAt(kinds, row, x) === UNKNOWN) readMark(x, y);
      throw new InputError(explain(row), position(Math.min(row.length, width), y));
    }
    classify(bytes, kinds, (x) => readMark(x, y));
    linkRow(grid.places, y, floors);
  });
  return { grid, start: marked.start, exits: marked.exit === undefined ? [] : [marked.exit] };
}

/** Joins each floor tile to those above and to its left, with no branch on the walls to mispredict. */
function linkRow(places: Uint8Array, y: number, floors: Uint8Array): void {
  const width = floors.length - 1;
  for (let x = 0, place = y * width, left = 0; x < width; x++, place++) {
    const floor = floors[x];
    const up = y > 0 ? (places[place - width] >> OPEN_SHIFT) & 1 : 0;
    places[place] = floor * (OPEN | (up << UP) | (left << LEFT) | (floors[x + 1] << RIGHT));
    if (y > 0) places[place - width] |= (up & floor) << DOWN;
    left = floor;
  }
}

/** Turns bytes into 1 for floor and 0 for wall, in place, and reports any that is more than that. */
function classify(bytes: Uint8Array, kinds: Uint8Array, readMark: (x: number) => void): void {
  for (let x = 0; x < bytes.length; x++) {
    if ((bytes[x] = kinds[bytes[x]]) <= FLOOR) continue;
    readMark(x);
    bytes[x] = FLOOR;
  }
}
