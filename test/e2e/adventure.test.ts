import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../games/adventure/support.js';
import { scratch } from '../support/files.js';
import { run, start } from '../support/program.js';

test.each(['walk', 'coins'])('piped play gives the classic %s transcript', (name) => {
  const transcript = fixture(`transcript-${name}.txt`);
  const input = [...transcript.matchAll(/^--> (.*\n)/gm)].map(([, line]) => line).join('');
  expect(run(['adventure', 'classic'], { input })).toMatchObject({ status: 0, stdout: transcript });
});

test('a faulty world is refused with its file, line and column', () => {
  const home = scratch({ 'bad.yaml': 'places:\n  hall: { drak: true }\n' });
  expect(run(['adventure', 'bad.yaml'], { home })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'bad.yaml:2:11: unknown key "drak"; did you mean "dark"?\n',
  });
  expect(run(['adventure', 'clasic']).stderr).toMatch(/^clasic: no such file.*classic/);
});

test('the screen resumes where it was left, and piped play starts fresh', async () => {
  const first = start(['adventure', 'classic']);
  await first.see('You are in an open field.');
  first.press(...'take the coin and go in', 'enter', ...'transcript', 'enter', ...'quit', 'enter');
  expect((await first.exited).exitCode).toBe(0);

  const { home } = first;
  expect(readFileSync(join(home, 'adventure/transcript-classic.txt'), 'utf8')).toMatch(
    '--> take the coin and go in\nYou pick up',
  );
  expect(run(['adventure', 'classic'], { home, input: 'i\n' }).stdout).toMatch('empty-handed');
  await start(['adventure', 'classic'], { home }).see(/little cave[^]*Carrying[^]*silver coin/);
});
