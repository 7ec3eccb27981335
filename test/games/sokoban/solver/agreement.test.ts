import { expect, test } from 'vitest';
import { writeBoard } from '../../../../src/games/sokoban/formats/xsb.js';
import { solve } from '../../../../src/games/sokoban/solver/solve.js';
import { fewest, randomLevel } from './support.js';

test.each([
  { levels: 2500, side: 4, boxes: 3 },
  { levels: 80, side: 5, boxes: 5 },
])(
  'verdicts and optima agree with breadth-first search: %o',
  ({ levels, side, boxes }) => {
    let solvable = 0;
    for (let seed = 0; seed < levels; seed++) {
      const level = randomLevel(seed, side, boxes);
      const pushes = fewest(level, 'pushes');
      const status = pushes === undefined ? 'unsolvable' : 'solved';
      const moves = pushes && fewest(level, 'moves');
      if (pushes) solvable++;
      const found = [undefined, 'pushes', 'moves'].map((optimal) => solve(level, { optimal }));
      expect(
        [...found.map((one) => one.status), found[1].pushes, found[2].moves],
        writeBoard(level),
      ).toEqual([status, status, status, pushes, moves]);
    }
    expect(solvable).toBeGreaterThan(levels / 4);
    expect(solvable).toBeLessThan(levels * 0.75);
  },
  60_000,
);
