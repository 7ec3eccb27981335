import { expect, test } from 'vitest';
import { MAIN } from '../support/pty.js';
import { start } from '../support/program.js';

const MENU = 'Every game can solve itself';

function expectRestored({ terminal, output }) {
  expect(terminal.buffer.active.type).toBe('normal');
  expect(terminal.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(output().lastIndexOf('\x1b[?25l'));
}

test.each([
  ['q', (arcade) => arcade.press('q'), { exitCode: 0 }],
  ['Ctrl-C', (arcade) => arcade.press('ctrl-c'), { exitCode: 130 }],
  ['SIGTERM', (arcade) => arcade.child.kill('SIGTERM'), { exitCode: 143 }],
  ['SIGHUP', (arcade) => arcade.child.kill('SIGHUP'), { signal: 1 }],
])('%s restores the terminal', async (_, leave, exit) => {
  const arcade = start();
  await arcade.see(MENU);
  expect(arcade.terminal.buffer.active.type).toBe('alternate');
  leave(arcade);
  expect(await arcade.exited).toMatchObject(exit);
  expectRestored(arcade);
});

test('a crash restores the terminal, and shows no stack trace', async () => {
  const bomb = 'data:text/javascript,process.on("SIGUSR2",()=>{throw Error("boom")})';
  const arcade = start([], { command: [process.execPath, '--import', bomb, MAIN] });
  await arcade.see(MENU);
  arcade.child.kill('SIGUSR2');
  expect(await arcade.exited).toMatchObject({ exitCode: 70 });
  expectRestored(arcade);
  expect(arcade.screen().trim()).toBe('arcade stopped on an error: boom');
});

test('Ctrl-Z gives the shell a working terminal, and fg repaints at the new size', async () => {
  const arcade = start([], { command: ['bash', '--norc', '-i'], env: { PS1: '$ ' } });
  arcade.press(`'${process.execPath}' '${MAIN}'`, 'enter');
  await arcade.see(MENU);
  arcade.press('ctrl-z');
  await arcade.see('Stopped');
  expect(arcade.terminal.buffer.active.type).toBe('normal');
  arcade.resize(100, 30);
  arcade.press('echo $((6 * 7))', 'enter');
  await arcade.see(/^42$/m);
  arcade.press('fg', 'enter');
  await expect.poll(() => arcade.screen().split('\n')[29]).toContain('q quit');
  arcade.press('s');
  await arcade.see('Reduced motion');
});

test('a terminal too small says so, and recovers', async () => {
  const arcade = start();
  await arcade.see(MENU);
  arcade.resize(30, 8);
  await arcade.see('Terminal too small');
  arcade.resize(1, 1);
  arcade.resize(120, 40);
  await arcade.see(MENU);
});
