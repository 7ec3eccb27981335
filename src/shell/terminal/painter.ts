/** The one place that touches blessed: frames go into its cell grid, and it writes what changed. */
import type { Frame } from '#kit';
import Screen from 'blessed/lib/widgets/screen.js';
import type { Theme } from '../themes.js';

const DEFAULT_ATTRIBUTE = (0x1ff << 9) | 0x1ff;

// blessed's own terminfo compiler misreads today's terminals and takes 20 ms to start. Its painter
// needs only these codes, which every terminal shares.
const XTERM = {
  colors: 256,
  unicode: true,
  strings: {},
  cup: (y: number, x: number) => `\x1b[${y + 1};${x + 1}H`,
  sc: () => '',
  rc: () => '',
};

export class Painter {
  private readonly screen: Screen;
  private readonly program;
  private written = 0;

  constructor(send: (text: string) => void) {
    const write = (text: string) => {
      this.written += text.length;
      send(text);
    };
    const clear = () => write('\x1b[m\x1b[2J');
    this.program = { cols: 0, rows: 0, cursorHidden: true, _write: write, clear };
    // Not `new Screen`: that would take over input, signals and exit, which `Terminal` does better.
    this.screen = Object.assign(Object.create(Screen.prototype) as Screen, {
      program: this.program,
      tput: XTERM,
      dattr: DEFAULT_ATTRIBUTE,
      options: {},
      cursor: {},
    });
  }

  /** Forgets what the terminal shows, so that the next frame is painted whole. */
  reset(): void {
    this.program.cols = 0;
  }

  /** Returns how many characters it took. */
  paint({ width, height, glyphs, styles }: Frame, theme: Theme): number {
    this.written = 0;
    if (width !== this.program.cols || height !== this.program.rows) {
      Object.assign(this.program, { cols: width, rows: height });
      this.screen.alloc();
    }
    let style = -1;
    let attribute = 0;
    for (let y = 0, index = 0; y < height; y++) {
      const line = this.screen.lines[y];
      for (let x = 0; x < width; x++, index++) {
        if (styles[index] !== style) attribute = theme.attribute((style = styles[index]));
        const cell = line[x];
        if (cell[0] === attribute && cell[1] === glyphs[index]) continue;
        cell[0] = attribute;
        cell[1] = glyphs[index];
        line.dirty = true;
      }
    }
    this.screen.draw(0, height - 1);
    return this.written;
  }
}
