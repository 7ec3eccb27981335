/** The real shell with no terminal, and time moved by hand: for quick tests and benches of rooms. */
import type { Frame, Game, Host, Room } from '#kit';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Home } from '../../src/shell/settings.js';
import { Shell } from '../../src/shell/shell.js';
import { decodeInput } from '../../src/shell/terminal/input.js';
import { Painter } from '../../src/shell/terminal/painter.js';
import { keyBytes } from './keys.js';

export interface HeadlessOptions {
  home: string;
  width?: number;
  height?: number;
  /** The first game's first room, in place of the menu. */
  open?: (host: Host) => Room | Promise<Room>;
}

export async function headless(games: Game[], options: HeadlessOptions) {
  const { width = 80, height = 24, open } = options;
  const home = new Home(options.home);
  const state = { frame: undefined as Frame, bytes: 0, copied: '', exitCode: undefined };
  const painter = new Painter((text) => (state.bytes += Buffer.byteLength(text)));
  const display = {
    size: { width, height },
    show: (frame, theme) => painter.paint((state.frame = frame), theme),
    refresh: () => painter.reset(),
    suspend() {},
    copy: (text) => (state.copied = text),
  };
  const shell = new Shell(games, home, display, (code) => (state.exitCode = code));
  home.reportTo((message) => shell.notify(message, 'danger'));
  const input = new PassThrough();
  decodeInput(input, (event) => shell.handle(event));
  if (open) await shell.open(games[0], open);
  else shell.showMenu();

  return {
    shell,
    state,
    /** Draws a frame, and gives its text. */
    screen() {
      shell.draw();
      return state.frame.toString();
    },
    /** Each key takes effect at once. Await it to let asynchronous actions start too. */
    press(...keys: string[]) {
      for (const key of keys) {
        if (key === 'escape') shell.handle({ type: 'key', name: key, key: { name: key } });
        else input.emit('data', keyBytes(key));
      }
      return setImmediate();
    },
    click(x: number, y: number) {
      shell.draw();
      shell.handle({ type: 'click', x, y });
    },
    paste: (text: string) => shell.handle({ type: 'paste', text }),
    resize: (width: number, height: number) => (display.size = { width, height }),
    /** Lets time pass, a frame at a time, for as long as something moves. */
    wait(ms: number) {
      for (let passed = 0; passed < ms && shell.moving; passed += 20) shell.update(20);
    },
    async close() {
      shell.close();
      await home.flush();
    },
  };
}
