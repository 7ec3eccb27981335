/** The mms protocol: one line from the mouse in, and at most one line out. */
import type { Maze } from '../rules/maze.js';
import { Robot } from './robot.js';
import { Sketch } from './sketch.js';

/** Where each sensor looks, in eighths of a turn to the right. */
// prettier-ignore
const SENSORS = new Map([
  'wallFront', 'wallFrontRight', 'wallRight', 'wallBackRight',
  'wallBack', 'wallBackLeft', 'wallLeft', 'wallFrontLeft',
].map((name, eighths) => [name, eighths]));

// prettier-ignore
const TURNS = new Map([
  ['turnRight', 2], ['turnRight90', 2], ['turnRight45', 1],
  ['turnLeft', -2], ['turnLeft90', -2], ['turnLeft45', -1],
]);

export type Response =
  | { kind: 'answer' | 'movement'; reply: string }
  | { kind: 'drawing' | 'unknown'; reply?: undefined };

export const isMovement = (line: string): boolean => /^ *(move|turn|ackReset)/.test(line);

export class Simulator {
  readonly robot: Robot;
  /** Set by the player, until the mouse acknowledges it. */
  resetRequested = false;
  readonly sketch: Sketch;

  constructor(readonly maze: Maze) {
    this.robot = new Robot(maze);
    this.sketch = new Sketch(maze);
  }

  execute(line: string): Response {
    if (/^(set|clear)/.test(line)) return { kind: this.sketch.draw(line) ? 'drawing' : 'unknown' };
    const [name = '', ...args] = line.split(' ').filter(Boolean);
    if (args.length > 1) return { kind: 'unknown' };
    const moved = this.move(name, args[0]);
    if (moved !== undefined) return { kind: 'movement', reply: moved ? 'ack' : 'crash' };
    const answer = this.answer(name, args[0]);
    return answer === undefined ? { kind: 'unknown' } : { kind: 'answer', reply: String(answer) };
  }

  /** False for a crash, and undefined if this is no movement. */
  private move(name: string, argument?: string): boolean | undefined {
    if (name === 'moveForward') return this.robot.move(2 * countOf(argument));
    if (name === 'moveForwardHalf') return this.robot.move(countOf(argument));
    if (argument !== undefined) return undefined;
    if (TURNS.has(name)) {
      this.robot.turn(TURNS.get(name)!);
      return true;
    }
    if (name !== 'ackReset') return undefined;
    this.robot.reset();
    this.resetRequested = false;
    return true;
  }

  private answer(name: string, argument?: string): number | boolean | undefined {
    if (SENSORS.has(name)) return this.robot.senses(SENSORS.get(name)!, countOf(argument));
    if (argument !== undefined)
      return name === 'getStat' ? this.robot.card.stat(argument) : undefined;
    if (name === 'mazeWidth') return this.maze.width;
    if (name === 'mazeHeight') return this.maze.height;
    return name === 'wasReset' ? this.resetRequested : undefined;
  }
}

/** As in mms, a missing count is 1, and one that is not a whole number is 0. */
function countOf(argument = '1'): number {
  return /^[+-]?\d{1,9}$/.test(argument) ? Number(argument) : 0;
}
