/** Gives the strategies turns on one thread until one of them settles the level. */
import type { Course } from '../core/course.js';
import type { Line } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Planner, type Exits } from '../guide/planner.js';
import { StepsDone, TargetsFilled, type Progress } from '../guide/progress.js';
import { CAREFUL, EAGER, WARY, type Temper } from '../guide/style.js';
import { weightsFor } from '../guide/weights.js';
import { Pruner } from '../prune/pruner.js';
import { FeatureSearch } from './features.js';
import { Greedy } from './greedy.js';
import { Meeting } from './meeting.js';
import { Planned } from './planned.js';

/** One of `size` threads on the same level. Each takes other strategies. */
export interface Seat {
  readonly seat: number;
  readonly size: number;
}

/** More threads than this would have nothing of their own to do. */
export const MOST_SEATS = 4;

/** The work in a turn. */
const TURN = 5_000;
/** The cheap searches have this much work to themselves, which is enough for most small levels. */
const HEAD_START = 150_000;

interface Search {
  /** False when it has nothing left to try. */
  step(): boolean;
}

interface Strategy {
  readonly share: () => number;
  readonly start: () => Search;
  search?: Search;
  /** Its work so far, over its share. The lowest goes next. */
  used: number;
}

/** Undefined if there is no solution. */
export function searchPortfolio(
  puzzle: Puzzle,
  team: Seat = { seat: 0, size: 1 },
): Line | undefined {
  const { budget } = puzzle;
  const meeting = new Meeting(puzzle);
  const strategies = strategiesFor(puzzle, meeting, team);
  while (!meeting.line) {
    const next = strategies.reduce((a, b) => (b.used < a.used ? b : a));
    const before = budget.work;
    const search = (next.search ??= next.start());
    let isAlive = true;
    while (isAlive && !meeting.line && budget.work - before < TURN) isAlive = search.step();
    // The others give up on positions that merely do not fit their plan, so they prove nothing.
    if (!isAlive && !meeting.line && search instanceof Greedy) return undefined;
    next.used += isAlive ? (budget.work - before) / next.share() : Infinity;
  }
  return { positions: meeting.positions, ids: meeting.line };
}

function strategiesFor(puzzle: Puzzle, meeting: Meeting, { seat, size }: Seat): Strategy[] {
  const { forward, backward } = puzzle;
  const pruner = new Pruner(puzzle);
  const isRoom = hasGoalRoom(puzzle);

  const cheap = [forward, backward].map((course) => {
    const search = new Greedy(puzzle, meeting, course, pruner);
    const usual = seat > 0 ? 0.1 : isRoom ? 0.5 : 2;
    // Where nearly every push is forced or fatal, trying them all is the quickest way.
    const boost = () => (course === forward ? Math.min((search.narrowness / 2) ** 2, 150) : 1);
    return { start: () => search, share: () => usual * Math.max(1, boost()), used: 0 };
  });

  const follow = (course: Course, progress: Progress, temper: Temper) => {
    const weights = weightsFor(course.way, progress instanceof StepsDone);
    const style = { weights, ...temper };
    return new FeatureSearch(puzzle, meeting, course, pruner, progress, style);
  };
  const planned = (course: Course, exits: Exits, temper: Temper) => () =>
    new Planned(new Planner(puzzle, puzzle.reverseOf(course), exits), (plan) =>
      follow(course, new StepsDone(puzzle, course, plan), temper),
    );
  const unplanned = (course: Course) => () =>
    follow(course, new TargetsFilled(puzzle, course), EAGER);

  // Each with its share of the thread, in a level with a goal room and in any other.
  const guided: [start: () => Search, inRoom: number, otherwise: number][] = [
    [planned(forward, 'each', EAGER), 8, 3],
    [planned(forward, 1 / 4, CAREFUL), 7, 1],
    [planned(backward, 'each', EAGER), 1, 2],
    [planned(forward, 1 / 2, WARY), 8, 1],
    [unplanned(backward), 0.3, 1],
    [unplanned(forward), 0.3, 1],
  ];
  const own = guided.filter((_, i) => (i + 1) % size === seat);
  return [
    ...cheap,
    ...own.map(([start, inRoom, otherwise]) => {
      const share = isRoom ? inRoom : otherwise;
      return { start, share: () => share, used: HEAD_START / share };
    }),
  ];
}

/** Whether the goals are many, packed together and mostly empty, so that their order is the puzzle. */
function hasGoalRoom({ level, goals }: Puzzle): boolean {
  const packed = goals.filter((goal) => level.offsets.some((offset) => level.goals[goal + offset]));
  const filled = level.boxes.filter((square) => level.goals[square]);
  return (
    goals.length >= 8 && packed.length >= goals.length * 0.8 && filled.length <= goals.length * 0.3
  );
}
