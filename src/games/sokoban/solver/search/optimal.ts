/** A* over single pushes, for a solution with provably the fewest pushes or the fewest moves. */
import { NONE, Positions } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Queue } from '../core/queue.js';
import { pushesAlong, type Push } from '../core/route.js';
import { Fences } from '../prune/fences.js';
import { Matching } from '../prune/matching.js';

export type Measure = 'pushes' | 'moves';

/** A priority is a bound on the whole cost times this, less the cost so far: deepest first. */
const SCALE = 2 ** 26;

/** Undefined if there is no solution. */
export function searchOptimal(puzzle: Puzzle, measure: Measure): Push[] | undefined {
  const { board, reach, budget, deadlocks, forward } = puzzle;
  const { offsets, solid } = board;
  const countsSteps = measure === 'moves';
  const matching = new Matching(board, forward);
  const fences = new Fences(board, reach, forward.dead);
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
    if (left === 0) return pushesAlong(puzzle, positions, positions.lineOf(id).reverse());
    // It was queued on an estimate of its bound.
    if ((cost + left) * SCALE - cost > priority) {
      queue.push(id, (cost + left) * SCALE - cost);
      continue;
    }

    budget.countNode();
    reach.fill(board.player);
    if (countsSteps) {
      reach.measure(steps);
      fences.chooseAll(); // Putting a push first may lengthen the walks.
    } else fences.choose();

    for (let i = 0; i < fences.count; i++) {
      const from = fences.chosen[i];
      for (let side = 0; side < 4; side++) {
        const behind = from + offsets[side];
        const to = from - offsets[side];
        if (!reach.has(behind) || solid[to] || forward.dead[to]) continue;
        const childCost = cost + steps[behind] + 1;
        const bound = childCost + left + matching.change(board.boxAt[from], to);
        board.move(from, to);
        board.player = from;
        if (!deadlocks.freezes(board.boxes, to)) {
          const known = positions.count;
          const child = positions.intern(id);
          if (child === costs.length) costs = budget.grow(costs, 0);
          if (child === known || childCost < costs[child]) {
            costs[child] = childCost;
            positions.parents[child] = id;
            queue.push(child, bound * SCALE - childCost);
          }
        }
        board.move(to, from);
      }
    }
  }
  return undefined;
}
