/** A progress bar for commands: on standard error, and only when that is a terminal. */
import { clamp } from '../draw/geometry.js';
import { printable, truncate } from '../draw/text.js';

const BAR_WIDTH = 24;
const INTERVAL_MS = 100;

export class ProgressBar {
  private readonly enabled = process.stderr.isTTY && process.env.TERM !== 'dumb';
  // Quick work ends before the bar first shows.
  private drawnAt = performance.now();
  private visible = false;

  /** Cheap enough to call often. It draws at once, so it works inside a synchronous loop. */
  update(fraction: number, label: string): void {
    if (!this.enabled || performance.now() - this.drawnAt < INTERVAL_MS) return;
    const done = '#'.repeat(Math.round(clamp(fraction, 0, 1) * BAR_WIDTH));
    const line = `[${done.padEnd(BAR_WIDTH, '.')}] ${printable(label)}`;
    process.stderr.write(`\r${truncate(line, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.drawnAt = performance.now();
    this.visible = true;
  }

  /** Call this before printing anything else, and at the end. */
  clear(): void {
    if (this.visible) process.stderr.write('\r\x1b[K');
    this.visible = false;
  }
}
