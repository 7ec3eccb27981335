import { createRandom } from '#kit';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/files.js';
import { killDuringPlay } from '../support/kill.js';
import { run, start } from '../support/program.js';
import { MAIN } from '../support/pty.js';

const WON = 'Congratulations! You win!';
const TWO_LEVELS = 'Title: One\n#####\n#@$.#\n#####\n\nTitle: Two\n######\n#@ $.#\n######\n';

const inShell = (line: string, cwd = scratch()) =>
  spawnSync(
    'bash',
    ['--norc', '-c', `arcade() { '${process.execPath}' '${MAIN}' "$@"; }; ${line}`],
    {
      cwd,
      env: { PATH: process.env.PATH, ARCADE_HOME: cwd },
      encoding: 'utf8',
    },
  );

async function quit(arcade) {
  arcade.press('q');
  expect(await arcade.exited).toMatchObject({ exitCode: 0 });
}

describe('saves', () => {
  test('open after kill -9 at any moment, and never go backwards', async () => {
    const results = await killDuringPlay(scratch(), 8, 700, createRandom(1));
    const moves = results.map((result) => result.moves);
    expect(results.filter((result) => result.damaged)).toEqual([]);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
  });

  test.each(['SIGTERM', 'SIGHUP'])('hold the last move after %s', async (signal) => {
    const first = start(['sokoban', 'levels/1.txt']);
    await first.see('Moves 0');
    first.press('up');
    await first.see('Moves 1');
    first.child.kill(signal);
    await first.exited;
    await start(['sokoban', 'levels/1.txt'], { home: first.home }).see('Moves 1');
  });

  test("of two arcades at once keep each other's results", async () => {
    const home = scratch({ 'two.sok': TWO_LEVELS });
    const both = ['1', '2'].map((level) =>
      start(['sokoban', 'two.sok', '--level', level], { home }),
    );
    for (const arcade of both) await arcade.see('Moves 0');
    both[0].press('right');
    both[1].press('right', 'right');
    for (const arcade of both) await arcade.see(WON);
    await Promise.all(both.map(quit));
    await start([], { home }).see(/2 levels solved/);
  });

  test('that are damaged are set aside, and the player is told', async () => {
    const first = start(['sokoban', 'levels/1.txt']);
    await first.see('Moves 0');
    first.press('up');
    await quit(first);
    const folder = join(first.home, 'sokoban');
    const saves = readdirSync(folder);
    for (const name of saves) writeFileSync(join(folder, name), '{"version":1,"da');

    await start(['sokoban', 'levels/1.txt'], { home: first.home }).see(/Moves 0[^]*A damaged save/);
    const aside = readdirSync(folder).find((name) => name.includes('damaged'));
    expect(readFileSync(join(folder, aside), 'utf8')).toBe('{"version":1,"da');
  });

  test('that cannot be written do not stop play', async () => {
    const cwd = scratch({ 'two.sok': TWO_LEVELS });
    const arcade = start(['sokoban', 'two.sok', '--level', '2'], { home: '/dev/null/home', cwd });
    await arcade.see('Moves 0');
    arcade.press('right');
    await arcade.see('Cannot save');
    arcade.press('right');
    await arcade.see(WON);
  });
});

test('a terminal that vanishes ends the program, even with a warning still to print', async () => {
  const arcade = start(['sokoban', 'levels/1.txt']);
  await arcade.see('Moves 0');
  arcade.press('up');
  await arcade.see('Moves 1');
  mkdirSync(join(arcade.home, 'sokoban'), { recursive: true });
  writeFileSync(join(arcade.home, 'sokoban', 'progress.json'), 'damaged');
  arcade.hangUp();
  expect(await arcade.exited).toMatchObject({ signal: 1 });
});

describe.each([
  'adventure FILE',
  'adventure check FILE',
  'sokoban FILE',
  'sokoban check FILE',
  'sokoban solve FILE',
  'maze FILE',
  'maze solve FILE',
])('arcade %s', (line) => {
  test('refuses a binary file, an empty folder and an endless file, each in one line', () => {
    const cwd = scratch({
      'binary.dat': new Uint8Array([0x7f, 69, 76, 70, 0, 1]),
      'folder/.keep': '',
    });
    for (const file of ['binary.dat', 'folder', '/dev/zero']) {
      const { status, stderr } = run(line.replace('FILE', file).split(' '), { cwd });
      expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^${file}: .*\n$`))]);
    }
  });
});

test.each([
  'arcade maze generate --width 2001 --height 2001 --seed 1',
  'arcade maze solve mazes/a.txt --agent random --runs 1000000 --json',
  'arcade sokoban generate --count 1000 --seed 1',
  'yes look | arcade adventure classic',
  'yes ad | arcade sokoban levels/1.txt',
])('a closed pipe quietly ends: %s', (line) => {
  const { stdout, stderr } = inShell(`${line} | head -n 3`);
  expect([stdout.split('\n').length, stderr]).toEqual([4, '']);
});

test('an endless line of plain play is refused', () => {
  const { status, stderr } = inShell("yes | tr -d '\\n' | arcade adventure classic");
  expect([status, stderr]).toEqual([2, expect.stringContaining('<stdin>:1: the line is longer')]);
});

test('escape codes and tags in a title are text, on screen and off', async () => {
  const title = '\x1b]0;owned\x07{red-fg}x\x1b[2J';
  const home = scratch({ 'evil.sok': `#####\n#@$.#\n#####\nTitle: ${title}\n` });
  const arcade = start(['sokoban', 'evil.sok'], { home });
  await arcade.see('\ufffd]0;owned\ufffd{red-fg}x\ufffd[2J');
  for (const command of [[], ['check'], ['solve']]) {
    const { stdout, stderr } = run(['sokoban', ...command, 'evil.sok'], { home });
    expect(stdout + stderr).not.toContain('\x1b');
  }
});

test('a huge paste is refused, and none of it is taken as keys', async () => {
  const arcade = start(['sokoban', 'levels/1.txt']);
  await arcade.see('Moves 0');
  arcade.paste('q'.repeat(1_100_000));
  await arcade.see('A paste may be up to');
  arcade.press('up');
  await arcade.see('Moves 1');
});
