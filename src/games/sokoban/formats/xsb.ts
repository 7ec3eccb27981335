/** Boards as rows of characters, both ways. */
import { BOX, buildLevel, GOAL, PLAYER, WALL, type Drawing, type Level } from '../rules/level.js';
import { newSquares } from '../rules/squares.js';

const SPELLINGS: [tile: number, chars: string][] = [
  [WALL, '#W'],
  [GOAL, '.'],
  [BOX, '$b'],
  [BOX | GOAL, '*B'],
  [PLAYER, '@p'],
  [PLAYER | GOAL, '+P'],
];

const TILE_OF_CODE = new Uint8Array(128);
const CHAR_OF_TILE = new Array<string>(16).fill(' ');
for (const [tile, chars] of SPELLINGS) {
  CHAR_OF_TILE[tile] = chars[0];
  for (const char of chars) TILE_OF_CODE[char.charCodeAt(0)] = tile;
}

/** Any character that is not a piece is floor. */
export function readRows(rows: readonly string[]): Drawing {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const tiles = newSquares(width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) tiles[y * width + x] = TILE_OF_CODE[row.charCodeAt(x)];
  });
  return { width, height: rows.length, tiles };
}

/** A level from bare rows, for boards that the program wrote itself. Throws if it is not valid. */
export function parseLevel(board: string): Level {
  const level = buildLevel(readRows(board.split('\n').filter((row) => row.trim())));
  if ('flaw' in level) throw new RangeError(`Not a level: ${level.flaw}`);
  return level;
}

/** Plain XSB, with no line break at the end. */
export function writeBoard({ width, height, tiles }: Drawing): string {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += CHAR_OF_TILE[tiles[y * width + x]];
    // An empty line would end the board.
    rows.push(row.trimEnd() || '-');
  }
  return rows.join('\n');
}
