import { JobRunner } from '#kit';
import { expect, onTestFinished, test } from 'vitest';
import { countJob } from './fixtures/count.js';

function openRunner() {
  const runner = new JobRunner(countJob);
  onTestFinished(() => runner.close());
  return runner;
}

test('a job reports progress, and keeps its thread between runs', async () => {
  const runner = openRunner();
  const reports = [];
  const first = await runner.run(2, (progress) => reports.push(progress));
  expect(first).toEqual({ status: 'done', value: { to: 2, runs: 1 } });
  expect(reports).toEqual([1, 2]);
  expect(await runner.run(5)).toEqual({ status: 'done', value: { to: 5, runs: 2 } });
  expect(runner.busy).toBe(false);
});

test('endless work can be cancelled, and what a job throws reaches its caller', async () => {
  const runner = openRunner();
  expect(await runner.run(Infinity, () => runner.cancel())).toEqual({ status: 'cancelled' });
  await expect(runner.run(-1)).rejects.toThrow('cannot count down');
});
