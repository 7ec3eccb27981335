/** The moves behind a click: a walk to a square, or the pushes that take one box somewhere. */
import { DIRECTIONS, turn, type Direction } from '#kit';
import type { Level } from '../rules/level.js';
import { letterOf } from '../rules/lurd.js';
import { copyOf, step, type Position } from '../rules/position.js';

/** The shortest walk to `target` that pushes nothing, or undefined if there is none. */
export function walkTo(level: Level, position: Position, target: number): string | undefined {
  const { floor, offsets } = level;
  if (!floor[target] || position.boxes[target]) return undefined;
  // The way into each square that was reached, counted from 1.
  const entered = new Uint8Array(floor.length);
  const queue = [position.player];
  entered[position.player] = 1;
  for (let i = 0; i < queue.length && !entered[target]; i++) {
    for (const direction of DIRECTIONS) {
      const next = queue[i] + offsets[direction];
      if (entered[next] || !floor[next] || position.boxes[next]) continue;
      entered[next] = direction + 1;
      queue.push(next);
    }
  }
  if (!entered[target]) return undefined;
  const letters: string[] = [];
  for (let square = target; square !== position.player; square -= offsets[entered[square] - 1]) {
    letters.push(letterOf((entered[square] - 1) as Direction, false));
  }
  return letters.reverse().join('');
}

/** Walks up to `box` and pushes it one square. Undefined if the player cannot get behind it. */
export function walkAndPush(
  level: Level,
  position: Position,
  box: number,
  direction: Direction,
): string | undefined {
  const walk = walkTo(level, position, box - level.offsets[direction]);
  return walk === undefined ? undefined : walk + letterOf(direction, true);
}

/**
 * Labels each step between two open squares with its biconnected component, or -1 if it is out of
 * reach. The player can get round a box from one side to another just when the steps from the box
 * to those sides have one label. So a search needs no flood fill for each push.
 */
function labelSteps(open: Uint8Array, offsets: readonly number[], root: number) {
  const order = new Int32Array(open.length);
  const low = new Int32Array(open.length);
  const parent = new Int32Array(open.length);
  const tried = new Uint8Array(open.length);
  const visited = [root];
  order[root] = low[root] = 1;
  for (let at = root; at !== root || tried[root] < 4;) {
    if (tried[at] === 4) {
      low[parent[at]] = Math.min(low[parent[at]], low[at]);
      at = parent[at];
      continue;
    }
    const next = at + offsets[tried[at]++];
    if (order[next]) low[at] = Math.min(low[at], order[next]);
    else if (open[next]) {
      order[next] = low[next] = visited.push(next);
      parent[next] = at;
      at = next;
    }
  }
  const label = new Int32Array(open.length);
  for (const at of visited) label[at] = low[at] >= order[parent[at]] ? at : label[parent[at]];
  return (a: number, b: number) => (order[a] && order[b] ? label[order[a] > order[b] ? a : b] : -1);
}

/** Everywhere that one box can be pushed while the others stay, each by the fewest pushes. */
export class BoxRoutes {
  /** For each square that the box can reach, the first push to put it there. */
  private readonly arrivals = new Map<number, number>();
  /** A push is `4 * square + direction`, by where the box lands. This holds the push before it. */
  private readonly before: Int32Array;

  constructor(
    private readonly level: Level,
    private readonly position: Position,
    readonly box: number,
  ) {
    const { floor, offsets } = level;
    const open = floor.map((isFloor, square) => isFloor & ~position.boxes[square]);
    open[box] = 1;
    const labelOf = labelSteps(open, offsets, position.player);
    this.before = new Int32Array(4 * floor.length);
    const queue: number[] = [];
    const add = (from: number, direction: Direction, before: number) => {
      const to = from + offsets[direction];
      if (!open[to] || this.before[4 * to + direction]) return;
      this.before[4 * to + direction] = before;
      queue.push(4 * to + direction);
      if (to !== box && !this.arrivals.has(to)) this.arrivals.set(to, 4 * to + direction);
    };

    for (const direction of DIRECTIONS) {
      if (walkAndPush(level, position, box, direction)) add(box, direction, -1);
    }
    for (const push of queue) {
      const square = push >> 2;
      const side = labelOf(square, square - offsets[push & 3]);
      // Straight on comes first, so that of two equal routes the one with fewer turns is found.
      for (const quarters of DIRECTIONS) {
        const direction = turn((push & 3) as Direction, quarters);
        if (labelOf(square, square - offsets[direction]) === side) add(square, direction, push);
      }
    }
  }

  get isStuck(): boolean {
    return this.arrivals.size === 0;
  }

  reaches(square: number): boolean {
    return this.arrivals.has(square);
  }

  movesTo(target: number): string {
    const { level } = this;
    const pushes: number[] = [];
    for (let push = this.arrivals.get(target) ?? -1; push >= 0; push = this.before[push]) {
      pushes.push(push);
    }
    const position = copyOf(this.position);
    let moves = '';
    for (const push of pushes.reverse()) {
      const direction = (push & 3) as Direction;
      const box = (push >> 2) - level.offsets[direction];
      moves += walkAndPush(level, position, box, direction);
      position.player = box - level.offsets[direction];
      step(level, position, direction);
    }
    return moves;
  }
}
