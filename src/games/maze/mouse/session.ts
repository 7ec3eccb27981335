/** One run of a mouse program: passes its lines to the simulator, and notices if it misbehaves. */
import { truncate, withCommas } from '#kit';
import type { Maze } from '../rules/maze.js';
import { onExit, startChild, type Child } from './child.js';
import { isMovement, Simulator } from './protocol.js';

const MAX_LINE = 65_536;
const MAX_UNREAD_REPLIES = 65_536;
/** The lines that may come between two movements: this many, and more for each cell. */
const MAX_CHATTER = 100_000;
const MAX_CHATTER_A_CELL = 20;
const CHARACTERS_A_LINE = 80;
const SLICE_MS = 3;
const CANNOT_RUN = [126, 127];

export interface Ending {
  readonly kind: 'finished' | 'missing' | 'fault';
  readonly message: string;
}

export interface Listener {
  /** Its standard error, and notes on lines that are no command. */
  log(text: string): void;
  /** The simulator has changed. */
  change?(): void;
  moved?(): void;
  /** It has made no movement for the whole of its time. It is still running. */
  stalled(message: string): void;
  ended(ending: Ending): void;
}

export interface Mouse {
  readonly command: string;
  readonly seed: number;
  /** The seconds that it may take over one movement. */
  readonly timeout: number;
}

export class MouseSession {
  readonly simulator: Simulator;
  movements = 0;
  private readonly child: Child;
  private allowed = 0;
  private over = false;
  private input = '';
  private chatter = 0;
  private spoke = false;
  /** A line that is no command, if nothing that needs a reply has come since. */
  private unknown?: string;
  private exit?: Ending;
  private watchdog?: NodeJS.Timeout;
  private resuming?: NodeJS.Immediate;

  /** The mouse makes no movement until `allow` is called. */
  constructor(
    maze: Maze,
    private readonly mouse: Mouse,
    private readonly listener: Listener,
  ) {
    this.simulator = new Simulator(maze);
    this.child = startChild(mouse.command, { ARCADE_SEED: String(mouse.seed) });
    const { process } = this.child;
    process.on('error', ({ message }) => this.fail(`could not be started: ${message}`));
    onExit(this.child, (code, signal) => {
      this.exit = endingOf(code, signal);
      this.serve();
    });
    // A mouse may end without reading its last reply.
    process.stdin.on('error', () => {});
    process.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.input += text;
      this.serve();
    });
    process.stderr.setEncoding('utf8').on('data', (text: string) => {
      listener.log(text);
      this.addChatter(text.length / CHARACTERS_A_LINE);
    });
  }

  /** Lets the mouse make this many movements from now. */
  allow(movements: number): void {
    this.allowed = this.movements + movements;
    this.serve();
  }

  stop(): void {
    this.over = true;
    clearTimeout(this.watchdog);
    this.child.kill();
  }

  private serve(): void {
    const { stdin, stdout } = this.child.process;
    const replies = this.executeLines();
    if (this.over) return;
    if (replies) stdin.write(replies);
    if (stdin.writableLength > MAX_UNREAD_REPLIES) {
      return this.fail('floods: it sends commands and does not read the replies');
    }
    const backlog = this.input.includes('\n');
    if (!backlog && this.input.length > MAX_LINE) {
      return this.fail(`floods: it sent a line of over ${withCommas(MAX_LINE)} characters`);
    }
    if (!backlog && this.exit) return this.end(this.exit);
    // Output that must wait does so in the pipe, which holds the mouse up.
    if (backlog) stdout.pause();
    else stdout.resume();
    // A mouse that we are holding back is not being slow.
    if (backlog && !this.resuming) this.resetWatchdog();
    else this.watchdog ??= setTimeout(() => this.stall(), this.mouse.timeout * 1000);
    this.listener.change?.();
  }

  /** Runs the lines in hand, as far as a movement that is not yet allowed. Gives the replies. */
  private executeLines(): string {
    const deadline = performance.now() + SLICE_MS;
    let replies = '';
    for (let end; !this.over && (end = this.input.indexOf('\n')) >= 0;) {
      const line = this.input.slice(0, end).replace(/\r$/, '');
      if (this.movements >= this.allowed && isMovement(line)) break;
      if (performance.now() > deadline) {
        this.resuming ??= setImmediate(() => {
          this.resuming = undefined;
          this.serve();
        });
        break;
      }
      this.input = this.input.slice(end + 1);
      replies += this.execute(line);
    }
    return replies;
  }

  private execute(line: string): string {
    const { kind, reply } = this.simulator.execute(line);
    this.spoke = true;
    if (kind === 'unknown' && line.trim()) {
      if (!this.unknown) this.listener.log(`Not an mms command: ${truncate(line, 60)}\n`);
      this.unknown = line;
    }
    if (reply === undefined) {
      this.addChatter(1 + line.length / CHARACTERS_A_LINE);
      return '';
    }
    this.unknown = undefined;
    if (kind === 'movement') {
      this.movements++;
      this.resetWatchdog();
      this.listener.moved?.();
    }
    return `${reply}\n`;
  }

  private addChatter(lines: number): void {
    this.chatter += lines;
    if (this.chatter > MAX_CHATTER + MAX_CHATTER_A_CELL * this.simulator.maze.places.length) {
      this.fail('floods: it keeps writing and does not move');
    }
  }

  private resetWatchdog(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.chatter = 0;
  }

  private stall(): void {
    this.resetWatchdog();
    const time = `${this.mouse.timeout} s`;
    const message = this.unknown
      ? `was silent for ${time} after '${truncate(this.unknown, 60)}', which is not an mms command`
      : this.spoke
        ? `was silent or did not move for ${time}`
        : `was silent for ${time}; it must end each command with a newline, and flush`;
    this.listener.stalled(`The mouse ${message}`);
  }

  private fail(problem: string): void {
    this.end({ kind: 'fault', message: `The mouse ${problem}` });
  }

  private end(ending: Ending): void {
    if (this.over) return;
    this.stop();
    this.listener.ended(ending);
  }
}

function endingOf(code: number | null, signal: string | null): Ending {
  if (code === 0) return { kind: 'finished', message: 'The mouse has finished' };
  if (code !== null && CANNOT_RUN.includes(code)) {
    return {
      kind: 'missing',
      message: 'The mouse could not be started: no such command, or not executable',
    };
  }
  const how = signal ? `was killed by ${signal}` : `exited with status ${code}`;
  return { kind: 'fault', message: `The mouse crashed: it ${how}` };
}
