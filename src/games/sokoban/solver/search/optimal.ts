/** A* over single pushes, for a solution with provably the fewest pushes or the fewest moves. */
import { NONE, Positions, type Line } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Queue } from '../core/queue.js';
import { Matching } from '../prune/matching.js';
import { Stepper } from '../prune/stepper.js';

export type Measure = 'pushes' | 'moves';

/** A priority is a bound on the whole cost times this, less the cost so far: deepest first. */
const SCALE = 2 ** 26;

/** Undefined if there is no solution. */
export function searchOptimal(puzzle: Puzzle, measure: Measure): Line | undefined {
  const { board, reach, budget, deadlocks, forward } = puzzle;
  const countsSteps = measure === 'moves';
  const matching = new Matching(board, forward.distances());
  const stepper = new Stepper(board, reach, forward, deadlocks);
  const positions = new Positions(board, countsSteps);
  const queue = new Queue(budget);
  const steps = new Uint16Array(board.size);
  /** The cheapest known way to each position. */
  let costs = new Int32Array(16);

  puzzle.start();
  queue.push(positions.intern(NONE), 0);
  while (queue.length > 0) {
    const { priority } = queue;
    const id = queue.pop();
    const cost = costs[id];
    if ((priority + cost) % SCALE !== 0) continue; // It has since been reached more cheaply.
    positions.load(id);
    const left = matching.update();
    if (left < 0) continue;
    if (left === 0) return { positions, ids: positions.lineOf(id).reverse() };
    // It was queued on an estimate of its bound.
    if ((cost + left) * SCALE - cost > priority) {
      queue.push(id, (cost + left) * SCALE - cost);
      continue;
    }

    budget.countNode();
    reach.fill(board.player);
    if (countsSteps) reach.measure(steps);

    // Making a fence's push first costs no pushes, but it may lengthen the walks.
    for (stepper.begin(!countsSteps); stepper.next();) {
      const { from, to } = stepper;
      const childCost = cost + steps[2 * from - to] + 1;
      const known = positions.count;
      const child = positions.intern(id);
      if (child === costs.length) costs = budget.grow(costs, 0);
      if (child !== known && childCost >= costs[child]) continue;
      costs[child] = childCost;
      positions.parents[child] = id;
      const bound = childCost + left + matching.change(board.boxAt[to], to);
      queue.push(child, bound * SCALE - childCost);
    }
  }
  return undefined;
}
