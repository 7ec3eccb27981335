/** The built program, as a user runs it. */
import { spawnSync } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { scratch } from './files.js';
import { MAIN, openPty, type PtyOptions } from './pty.js';

/** Runs it to its end through pipes, in an empty folder unless given another. */
export function run(args: string[], { input = '', home = scratch(), cwd = home, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    env: { PATH: process.env.PATH, ARCADE_HOME: home, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const json = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}

/** Starts it in a terminal. After Esc, wait with `see` before the next key, as a person would. */
export function start(args: string[] = [], options: Partial<PtyOptions> = {}) {
  const home = options.home ?? scratch();
  const pty = openPty(args, { ...options, home });
  onTestFinished(async () => {
    pty.child.kill('SIGKILL');
    await pty.exited;
  });
  const see = (text: string | RegExp) => expect.poll(pty.screen).toMatch(text);
  return { ...pty, home, see };
}
