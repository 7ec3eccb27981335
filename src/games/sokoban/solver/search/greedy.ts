/**
 * Best-first search over single pushes, or single pulls, towards the least matching bound. It drops
 * only positions that are proved lost, so if it runs out of them the level has no solution.
 */
import type { Course } from '../core/course.js';
import { NONE } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Queue } from '../core/queue.js';
import { PUSH } from '../core/trips.js';
import { Fences } from '../prune/fences.js';
import { Matching } from '../prune/matching.js';
import type { Meeting } from './meeting.js';

export class Greedy {
  private readonly queue: Queue;
  private readonly matching: Matching;
  private readonly fences: Fences;
  private readonly bit: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly meeting: Meeting,
    private readonly course: Course,
  ) {
    this.queue = new Queue(puzzle.budget);
    this.matching = new Matching(puzzle.board, course);
    this.fences = new Fences(puzzle.board, puzzle.reach, course.dead);
    const { bit, roots } = meeting.join(course.way);
    this.bit = bit;
    for (const root of roots) this.queue.push(root, 0);
  }

  /** Expands one position. False if there is none left. */
  step(): boolean {
    const { queue, meeting, matching, fences } = this;
    const { board, reach, budget, deadlocks } = this.puzzle;
    const { offsets, solid } = board;
    const { way, dead } = this.course;
    if (queue.length === 0) return false;
    const id = queue.pop();
    meeting.positions.load(id);
    const left = matching.update();
    if (left < 0) return true;

    budget.countNode();
    reach.fill(board.player);
    if (way === PUSH) fences.choose();
    else fences.chooseAll();
    for (let i = 0; i < fences.count; i++) {
      const from = fences.chosen[i];
      for (let side = 0; side < 4; side++) {
        const to = from + way * offsets[side];
        const player = to + offsets[side];
        if (!reach.has(from + offsets[side]) || dead[to] || solid[way === PUSH ? to : player])
          continue;
        board.move(from, to);
        board.player = player;
        if (way !== PUSH || !deadlocks.freezes(board.boxes, to)) {
          const child = meeting.visit(id, way, this.bit);
          if (child !== NONE) queue.push(child, left + matching.change(board.boxAt[to], to));
        }
        board.move(to, from);
      }
    }
    return true;
  }
}
