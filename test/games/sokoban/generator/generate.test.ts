import { describe, expect, test } from 'vitest';
import { parseLevel, writeBoard } from '../../../../src/games/sokoban/formats/xsb.js';
import { RECIPES } from '../../../../src/games/sokoban/generator/difficulty.js';
import { generate, generateLevels } from '../../../../src/games/sokoban/generator/generate.js';
import { replay } from '../../../../src/games/sokoban/rules/lurd.js';
import { solve } from '../../../../src/games/sokoban/solver/solve.js';
import { turned } from './support.js';

function batch(difficulty, seed, count) {
  const levels = generateLevels(difficulty, seed);
  return Array.from({ length: count }, () => levels.next().value);
}

describe.each([
  ['easy', 60, 6],
  ['medium', 15, 14],
  ['hard', 3, 25],
])('%s', (difficulty, count, minPushes) => {
  let made;
  const levels = () => (made ??= batch(difficulty, 1, count));

  test('each level reads back closed, and the solver proves its par', () => {
    for (const { level, par } of levels()) {
      expect(parseLevel(writeBoard(level))).toEqual(level);
      const { lurd } = solve(level, { optimal: 'pushes' });
      expect(replay(level, lurd)).toMatchObject({ solves: true, pushes: par });
    }
  });

  test('each is as long and as hard as its name, with no box on a goal', () => {
    const [min, max] = RECIPES[difficulty].score;
    for (const { level, par, score } of levels()) {
      expect(par).toBeGreaterThanOrEqual(minPushes);
      expect(score).toBeGreaterThanOrEqual(min);
      expect(score).toBeLessThanOrEqual(max);
      expect(level.boxes.filter((box) => level.goals[box])).toEqual([]);
    }
  });

  test('a dead end holds a goal, or the par cannot be made without it', () => {
    for (const { level, par } of levels()) {
      level.floor.forEach((isFloor, square) => {
        const exits = level.offsets.filter((offset) => level.floor[square + offset]);
        if (!isFloor || exits.length > 1 || level.tiles[square]) return;
        const walled = { ...level, floor: level.floor.with(square, 0) };
        expect(solve(walled, { optimal: 'pushes' }).pushes).not.toBe(par);
      });
    }
  });

  // If this fails, every player's Daily and every shared seed has changed.
  test('a seed gives the level that it always has', () => {
    const [{ level, ...rating }] = levels();
    expect(`\n${writeBoard(level)}\n${JSON.stringify(rating)}\n`).toMatchSnapshot();
  });
});

test('no level of a long batch repeats another, however it is turned', () => {
  const seen = new Set();
  for (const { level } of batch('easy', 2, 400)) {
    const views = turned(level).map((view) => writeBoard(view).replace('@', ' ').replace('+', '.'));
    expect(views.filter((view) => seen.has(view))).toEqual([]);
    seen.add(views[0]);
  }
});

test('one level is the first of its batch, and the next seed gives another', () => {
  expect(generate('medium', 7)).toEqual(batch('medium', 7, 2)[0]);
  expect(generate('medium', 8)).not.toEqual(generate('medium', 7));
});
