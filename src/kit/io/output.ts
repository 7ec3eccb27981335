/** Standard output and error. Everything passes through here, so no file can send an escape code. */
import { constants } from 'node:os';
import { printable } from '../draw/text.js';

export const EXIT_NO = 1;
export const EXIT_BAD_INPUT = 2;

/** The exit code that a shell gives a program ended by this signal. */
export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

export function write(text: string): void {
  process.stdout.write(printable(text));
}

export function print(line = ''): void {
  write(`${line}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** One JSON line for each record, in one write. */
export function printJson(records: object | readonly object[]): void {
  const lines = [records].flat().map((record) => `${JSON.stringify(record)}\n`);
  write(lines.join(''));
}

/**
 * Call this between the results of a long run. It waits for a slow reader, and lets a closed pipe
 * or Ctrl-C be noticed.
 */
export function drain(): Promise<void> {
  return new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
}
