/** Gives the strategies turns on one thread until one of them settles the level. */
import type { Puzzle } from '../core/puzzle.js';
import { pushesAlong, type Push } from '../core/route.js';
import { Greedy } from './greedy.js';
import { Meeting } from './meeting.js';

/** Undefined if there is no solution. */
export function searchPortfolio(puzzle: Puzzle): Push[] | undefined {
  const meeting = new Meeting(puzzle);
  const searches = [puzzle.forward, puzzle.backward].map((way) => new Greedy(puzzle, meeting, way));
  for (let turn = 0; !meeting.line; turn++) if (!searches[turn & 1].step()) return undefined;
  return pushesAlong(puzzle, meeting.positions, meeting.line);
}
