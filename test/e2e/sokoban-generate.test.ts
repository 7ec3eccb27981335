import { expect, test } from 'vitest';
import { run } from '../support/program.js';

const generate = (...args) => run(['sokoban', 'generate', '--difficulty', 'easy', ...args]);

test('it prints a collection that the game reads back', () => {
  const { status, stdout, stderr } = generate('--seed', '4', '--count', '3');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/^Par: \d+$/gm)).toHaveLength(3);
  expect(run(['sokoban', 'check', '-', '--json'], { input: stdout }).json()).toMatchObject(
    [1, 2, 3].map((level) => ({ level, valid: true, title: `Seed 4, easy ${level}` })),
  );
});

test('a run without a seed shows the one that repeats it', () => {
  const { stdout, stderr } = generate();
  const [, seed] = /^Seed (\d+)\n$/.exec(stderr);
  expect(generate('--seed', seed).stdout).toBe(stdout);
});

test.each([
  ['--difficulty', 'brutal', 'easy, medium, hard'],
  ['--count', '0', 'whole number from 1'],
])('%s %s is refused', (option, value, advice) => {
  expect(generate(option, value)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});
