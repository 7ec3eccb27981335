import { expect, test } from 'vitest';
import { Budget } from '../../../../src/games/sokoban/solver/core/budget.js';
import { NONE, Positions } from '../../../../src/games/sokoban/solver/core/positions.js';
import { Puzzle } from '../../../../src/games/sokoban/solver/core/puzzle.js';
import { randomLevel } from './support.js';

function countRegions({ board, reach }) {
  const seen = board.solid.slice();
  let regions = 0;
  for (let square; (square = seen.indexOf(0)) >= 0; regions++) {
    reach.fill(square);
    for (const reached of reach.squares.subarray(0, reach.count)) seen[reached] = 1;
  }
  return regions;
}

test('barriers tell what a flood would: the regions, and the sides that stay joined', () => {
  for (let seed = 1; seed < 200; seed += 2) {
    const puzzle = new Puzzle(randomLevel(seed, 7, 14), new Budget({}));
    const { board, reach, level } = puzzle;
    const { barriers } = puzzle.trips;
    puzzle.start();
    board.lift(0);
    barriers.census();
    const regions = countRegions(puzzle);
    expect(barriers.regions).toBe(regions);
    const told = [];
    const flooded = [];
    for (let square = 0; square < board.size; square++) {
      if (board.solid[square]) continue;
      told.push(barriers.survey(square), barriers.regionsAdded);
      board.drop(0, square);
      const groups = level.offsets.map((offset, side) => {
        if (board.solid[square + offset]) return 0;
        reach.fill(square + offset);
        return reach.sidesOf(square) << (side * 4);
      });
      // Nothing is promised about a side that is solid.
      told[told.length - 2] &= groups.reduce(
        (mask, group, side) => mask | (group && 15 << (side * 4)),
        0,
      );
      flooded.push(
        groups.reduce((a, b) => a | b),
        countRegions(puzzle) - regions,
      );
      board.lift(0);
    }
    expect(told).toEqual(flooded);
  }
});

test('positions with the same hash are still told apart', () => {
  const { board, level } = new Puzzle(randomLevel(1, 7, 1), new Budget({}));
  const positions = new Positions(board);
  const squares = [...level.floor.keys()].filter(
    (square) => level.floor[square] && square !== level.player,
  );
  const ids = [...squares, ...squares].map((square) => {
    board.arrange([square]).hash = 7;
    return positions.intern(NONE);
  });
  expect(ids).toEqual([...squares.keys(), ...squares.keys()]);
});
