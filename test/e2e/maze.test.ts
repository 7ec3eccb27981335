import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/files.js';
import { run, start } from '../support/program.js';
import { MAIN } from '../support/pty.js';

const maze = (line: string, options = {}) => run(['maze', ...line.split(' ')], options);
const NODE = `"${process.execPath}"`;
const EXAMPLE = `${NODE} "${fileURLToPath(new URL('../../examples/mouse.js', import.meta.url))}"`;

describe('commands', () => {
  test('check tells a sound maze from a blocked one and a malformed one', () => {
    expect(maze('check mazes/a.txt').status).toBe(0);
    expect(maze('check -', { input: 'S XE' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be reached'),
    });
    expect(maze('check -', { input: '\ufeffS E\r\n S ' })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^<stdin>:2:2: a second start/),
    });
    expect(maze('nowhere.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^nowhere.txt: cannot open/),
    });
  });

  test('a generated maze pipes into stats, and its seed repeats it', () => {
    const { stdout, stderr } = maze('generate --width 12 --height 7');
    expect(maze(`generate --width 12 --height 7 --seed ${/\d+/.exec(stderr)}`).stdout).toBe(stdout);
    expect(maze('stats - --json', { input: stdout }).json()).toMatchObject([
      { width: 12, height: 7, loops: 0 },
    ]);
  });

  test('solve draws its path, as text and as SVG', () => {
    const home = scratch();
    const { stdout } = maze('solve - --draw --svg out.svg --to 3,0', { input: 'S    E', home });
    expect(stdout).toMatch(/^S\.\.E {2}\nReached the exit in 3 steps\n/);
    expect(readFileSync(join(home, 'out.svg'), 'utf8')).toContain('points="0.5,0.5 3.5,0.5"');
  });

  test('each of many runs can be repeated from its own seed', () => {
    const runs = maze('solve mazes/a.txt --agent random --seed 1 --runs 3 --json').json();
    expect(runs[0]).toMatchObject({ status: 'solved', agent: 'random', seed: 1, steps: 84 });
    expect(maze('mazes/a.txt --seed 3').stdout).toMatch(
      new RegExp(`A[^]*Reached the exit in ${runs[2].steps} steps\n$`),
    );
  });

  test('many runs give a summary, and a histogram that counts them all', () => {
    const { stdout } = maze('solve mazes/corridor.txt --agent random --runs 500 --seed 1');
    expect(stdout).toMatch(/500 of 500 runs[^]*Exact mean +400\n/);
    expect(
      [...stdout.matchAll(/\|#* (\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0),
    ).toBe(500);
  });

  test('an option before its subcommand is refused, not lost', () => {
    expect(maze('--seed 1 solve mazes/a.txt')).toMatchObject({
      status: 2,
      stderr: "put --seed after 'solve'\n",
    });
  });
});

test('on screen, a step sends only the cells that changed, and the walk ends at the exit', async () => {
  const game = start(['maze', 'mazes/a.txt', '--seed', '1', '--speed', '60000']);
  await game.see('Expected 283.7');
  game.press('n');
  await game.see('Steps 1 ');
  const before = game.output().length;
  game.press('n');
  await game.see('Steps 2 ');
  expect(game.output().length - before).toBeLessThan(300);
  game.press('space', ...'+'.repeat(16));
  await game.see('Reached the exit in 84 steps');
  game.press('q');
  expect((await game.exited).exitCode).toBe(0);
});

describe('a mouse', () => {
  const solve = (mouse: string, ...more: string[]) =>
    run(['maze', 'solve', 'mazes/micromouse.txt', '--json', '--mouse', mouse, ...more]);

  test('the example reaches the goal, with the same score headless and on screen', async () => {
    const { status, json, stderr } = solve(EXAMPLE, '--timeout', '100');
    expect([status, stderr]).toEqual([0, 'Exploring\nGoing home\nFast run\n']);
    const [{ steps, score, crashes }] = json();
    expect([steps >= 117, score < 2000, crashes]).toEqual([true, true, 0]);
    const game = start(['maze', '--mouse', EXAMPLE, '--speed', '0']);
    await game.see(
      new RegExp(`Fast run[^]*Reached the exit in ${steps} steps[^]*Score ${score} .*ended`),
    );
  });

  test.each([
    ['echo oops >&2; exit 3', /oops\nThe mouse crashed: it exited with status 3/],
    ['true', /ended without reaching the goal/],
    ['yes "setText 0 0 a"', /floods: it keeps writing/],
    ['yes >&2', /floods: it keeps writing/],
    ['yes mazeWidth', /floods: .* does not read the replies/],
    ['yes | tr -d "\\n"', /floods: it sent a line of over/],
    ['while echo turnLeft; do read _; done', /going in circles/],
  ])('%s is ended with a message', (mouse, message) => {
    const { status, stderr, json } = solve(mouse, '--timeout', '100');
    expect(stderr.slice(-200)).toMatch(message);
    expect([status, json()[0].status, json()[0].score]).toEqual([1, 'gave-up', 2000]);
  });

  test('silence is timed out, and a command that is not there is bad usage', () => {
    expect(solve('sleep 100', '--timeout', '0.1').stderr).toMatch(/silent for 0.1 s; .* flush/);
    expect(solve('./no-such-mouse')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('could not be started'),
    });
  });

  /** A mouse with a child that ignores signals. The child holds a socket open for as long as it lives. */
  async function family() {
    const folder = scratch({
      'child.cjs': `for (const name of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(name, () => {});
        require('net').connect(__dirname + '/socket').on('close', () => process.exit());`,
    });
    const server = createServer().listen(join(folder, 'socket'));
    onTestFinished(() => void server.close());
    const born = once(server, 'connection');
    const died = born.then(([socket]) => once(socket.resume(), 'close'));
    return {
      born,
      died,
      args: ['--mouse', `${NODE} "${folder}/child.cjs" & sleep 1000`, '--timeout', '1000'],
    };
  }

  test.each(['q', 'ctrl-c'])('leaves no process behind after %s', async (key) => {
    const { born, died, args } = await family();
    const game = start(['maze', ...args]);
    await Promise.all([born, game.see('Score')]);
    game.press(key);
    await expect(died).resolves.toEqual([false]);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)(
    'leaves no process behind after %s',
    async (signal) => {
      const { born, died, args } = await family();
      const arcade = spawn(process.execPath, [
        MAIN,
        'maze',
        'solve',
        'mazes/micromouse.txt',
        ...args,
      ]);
      await born;
      arcade.kill(signal);
      await expect(died).resolves.toEqual([false]);
    },
  );
});
