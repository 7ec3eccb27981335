/** The built program in a real pseudo-terminal, with an emulator to read its screen. */
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { fileURLToPath } from 'node:url';
import { clickBytes, keyBytes, pasteBytes } from './keys.js';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export interface PtyOptions {
  home: string;
  cwd?: string;
  env?: Record<string, string>;
  columns?: number;
  rows?: number;
  /** What to run in place of the built program. */
  command?: string[];
}

export function openPty(args: string[], options: PtyOptions) {
  const { home, cwd = home, columns: cols = 80, rows = 24 } = options;
  const [file, ...before] = options.command ?? [process.execPath, MAIN];
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, LANG: 'C.UTF-8', ARCADE_HOME: home, ...options.env };
  const name = options.env?.TERM ?? 'xterm-256color';
  const child = spawn(file, [...before, ...args], { name, cols, rows, cwd, env });
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  let output = '';
  child.onData((data) => {
    output += data;
    terminal.write(data);
  });
  const exited = new Promise<{ exitCode: number; signal?: number }>((resolve) =>
    child.onExit((exit) => terminal.write('', () => resolve(exit))),
  );
  return {
    child,
    terminal,
    exited,
    /** Every byte so far. */
    output: () => output,
    screen() {
      const buffer = terminal.buffer.active;
      const row = (_, y) =>
        buffer
          .getLine(buffer.baseY + y)
          ?.translateToString(true)
          .trimEnd();
      return Array.from({ length: terminal.rows }, row).join('\n');
    },
    press: (...keys: string[]) => child.write(keys.map(keyBytes).join('')),
    click: (x: number, y: number) => child.write(clickBytes(x, y)),
    paste: (text: string) => child.write(pasteBytes(text)),
    /** Closes the terminal under the program, as closing its window does. */
    hangUp: () => (child as unknown as { destroy(): void }).destroy(),
    resize(width: number, height: number) {
      terminal.resize(width, height);
      child.resize(width, height);
    },
  };
}
