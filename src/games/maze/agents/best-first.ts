/** What A* and flood fill share: a guess at the distance to go, and a queue ordered by it. */
import { Deque } from '../rules/deque.js';
import { pointOf, type Maze } from '../rules/maze.js';

/** The steps from a place to the box around the exits, if there were no walls. */
export function crowFlight(maze: Maze): (place: number) => number {
  const { width } = maze;
  let [left, top, right, bottom] = [width, maze.height, 0, 0];
  for (const exit of maze.exits) {
    const { x, y } = pointOf(maze, exit);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return (place) => {
    const y = (place / width) | 0;
    const x = place - y * width;
    return Math.max(0, left - x, x - right) + Math.max(0, top - y, y - bottom);
  };
}

/**
 * Gives moves in the order of steps taken plus steps guessed. One move raises that sum by 0, 1 or
 * 2, so three stacks do the work of a heap. Among equals the newest wins, which is the deepest.
 */
export class MoveQueue {
  /** The sum for the move that `take` gave last. */
  cost = 0;
  private readonly stacks = [new Deque(), new Deque(), new Deque()];

  get empty(): boolean {
    return this.stacks[0].size + this.stacks[1].size + this.stacks[2].size === 0;
  }

  reset(cost: number): void {
    this.cost = cost;
    for (const stack of this.stacks) stack.size = 0;
  }

  add(move: number, rise: number): void {
    this.stacks[(this.cost + rise) % 3].push(move);
  }

  take(): number {
    while (this.stacks[this.cost % 3].size === 0) this.cost++;
    return this.stacks[this.cost % 3].pop();
  }
}

/** A move in one number: the place that it reaches, and the direction back. */
export const packMove = (place: number, back: number): number => (place << 2) | back;
export const placeOf = (move: number): number => move >> 2;
