/**
 * Makes a solution better to watch. A search wanders: it nudges a box, sees to another and comes
 * back. This joins the trips of one box and reorders others, wherever that saves pushes or steps.
 */
import { scoreOf } from '../rules/lurd.js';
import type { Puzzle } from './core/puzzle.js';
import type { Router, Trip } from './core/route.js';

/** How many trips apart two may be, and still be joined. */
const WINDOW = 24;
const MOST_WORK = 3_000_000;

/** A push counts for more than a step, since it is the needless pushes that look foolish. */
function costOf(lurd: string | undefined): number {
  if (lurd === undefined) return Infinity;
  const { moves, pushes } = scoreOf(lurd);
  return moves + 3 * pushes;
}

export function tidy(puzzle: Puzzle, router: Router, untidy: readonly Trip[]): Trip[] {
  const { board, budget } = puzzle;
  const route = joinRuns(untidy);
  const limit = budget.work + MOST_WORK;

  /** Tries the rewrites of the trips from `at` on. The board is before that trip, and stays so. */
  const improve = (at: number): boolean => {
    const { player } = board;
    const squares = board.squares.slice();
    const cost = (trips: Trip[]) => {
      const lurd = router.play(trips);
      board.load(squares, 0, player);
      return costOf(lurd);
    };
    for (const [length, rewrite] of rewritesOf(route.slice(at, at + WINDOW))) {
      // The trip after them is played too, so that both ways end in the same position.
      const next = route.slice(at + length, at + length + 1);
      const rewritten = cost([...rewrite, ...next]);
      if (rewritten === Infinity) continue;
      const saving = cost([...route.slice(at, at + length), ...next]) - rewritten;
      if (saving < 0 || (saving === 0 && rewrite.length === length)) continue;
      route.splice(at, length, ...rewrite);
      return true;
    }
    return false;
  };

  for (let pass = 0, isBetter = true; isBetter && pass < 8; pass++) {
    isBetter = false;
    puzzle.start();
    for (let at = 0; at < route.length - 1 && budget.work < limit; at++) {
      while (budget.work < limit && improve(at)) isBetter = true;
      router.play(route.slice(at, at + 1));
    }
  }
  return route;
}

function joinRuns(trips: readonly Trip[]): Trip[] {
  const joined: Trip[] = [];
  for (const trip of trips) {
    const from = joined.at(-1)?.to === trip.from ? joined.pop()?.from : undefined;
    joined.push({ ...trip, from: from ?? trip.from });
  }
  return joined;
}

/** Other ways to do the first few of `trips`: how many they replace, and with what. */
function* rewritesOf(trips: Trip[]): Generator<[length: number, rewrite: Trip[]]> {
  if (trips.length < 2) return;
  const [first, second] = trips;
  const again = trips.findIndex((trip, i) => i > 0 && trip.from === first.to);
  if (again > 0) {
    const whole = { ...trips[again], from: first.from };
    const between = trips.slice(1, again);
    if (whole.from === whole.to) yield [again + 1, between];
    yield [again + 1, [...between, whole]];
    if (again > 1) yield [again + 1, [whole, ...between]];
  }
  if (again !== 1) yield [2, [second, first]];
}
