import { parseLevel, writeBoard } from '../../../../src/games/sokoban/formats/xsb.js';
import type { Level } from '../../../../src/games/sokoban/rules/level.js';

/** The level in its four rotations, each also mirrored. */
export function turned(level: Level): Level[] {
  let rows = writeBoard(level)
    .split('\n')
    .map((row) => [...row.padEnd(level.width)]);
  return Array.from({ length: 8 }, (_, view) => {
    rows = view % 2 ? rows.toReversed() : rows[0].map((_, x) => rows.map((row) => row[x]));
    return parseLevel(rows.map((row) => row.join('')).join('\n'));
  });
}
