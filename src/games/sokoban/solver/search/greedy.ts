/**
 * Best-first search over single pushes, or single pulls, towards the least matching bound. It drops
 * only positions that are proved lost, so if it runs out of them the level has no solution.
 */
import { PUSH } from '../core/board.js';
import type { Course } from '../core/course.js';
import { NONE } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Queue } from '../core/queue.js';
import { Matching } from '../prune/matching.js';
import type { Pruner } from '../prune/pruner.js';
import { Stepper } from '../prune/stepper.js';
import type { Meeting } from './meeting.js';

/** With fewer boxes than this, the dearer deadlock tests cost more than they save. */
const MANY_BOXES = 5;

export class Greedy {
  private readonly queue: Queue;
  private readonly matching: Matching;
  private readonly stepper: Stepper;
  private readonly bit: number;
  /** For each queued position, where its last box went. */
  private arrivals = new Uint16Array(32);
  private taken = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly meeting: Meeting,
    private readonly course: Course,
    private readonly pruner: Pruner,
  ) {
    const { board, reach, deadlocks, budget } = puzzle;
    this.queue = new Queue(budget);
    this.matching = new Matching(board, course.distances());
    this.stepper = new Stepper(board, reach, course, deadlocks);
    const { bit, roots } = meeting.join(course.way);
    this.bit = bit;
    for (const root of roots) this.queue.push(root, 0);
  }

  /** Positions done for each that waits. It grows as a search comes near to trying them all. */
  get narrowness(): number {
    return this.taken / (this.queue.length + 1);
  }

  /** Expands one position. False if there is none left. */
  step(): boolean {
    const { queue, meeting, matching, stepper } = this;
    const { board, reach, budget } = this.puzzle;
    const { way } = this.course;
    if (queue.length === 0) return false;
    const id = queue.pop();
    this.taken++;
    budget.countNode();
    meeting.positions.load(id);
    const left = matching.update();
    if (left < 0) return true;
    reach.fill(board.player);
    const isCareful = way === PUSH && board.boxCount >= MANY_BOXES;
    if (isCareful && this.pruner.isLostBy(this.arrivals[id])) return true;

    for (stepper.begin(); stepper.next();) {
      const child = meeting.visit(id, way, this.bit);
      if (child === NONE) continue;
      if (child >= this.arrivals.length) this.arrivals = budget.grow(this.arrivals, child + 1);
      this.arrivals[child] = stepper.to;
      queue.push(child, left + matching.change(board.boxAt[stepper.to], stepper.to));
    }
    return true;
  }
}
