/** How hard a level is. Each figure is an exact optimum or count, so no search's order moves it. */
import type { Level } from '../rules/level.js';
import { pushesToGoal } from './distances.js';
import { Explorer } from './explorer.js';
import { Sweep } from './sweep.js';

export interface Rating {
  /** The fewest pushes that win. */
  readonly par: number;
  /** The fewest changes of box, turns and detours in a solution of that length, by weight. */
  readonly twists: number;
  /** How many positions look, by distance alone, as if they could still make par. */
  readonly effort: number;
  readonly score: number;
}

const POINTS_PER_DOUBLING = 2;

/** Undefined if the level cannot be won, or if rating it takes more than `limit` positions. */
export function rate(level: Level, limit = 200_000): Rating | undefined {
  const sweep = new Sweep(level, limit);
  const start = sweep.find(level.boxes, level.player);
  if (start === undefined) return undefined;
  const par = sweep.pushes[start];
  const twists = sweep.twists(start);
  const effort = countPromising(level, par, limit);
  if (effort === undefined) return undefined;
  const doublings = 31 - Math.clz32(effort);
  return { par, twists, effort, score: twists + POINTS_PER_DOUBLING * doublings };
}

/** Counts the positions where the pushes made and each box's distance to a goal are within par. */
function countPromising(level: Level, par: number, limit: number): number | undefined {
  const distances = pushesToGoal(level);
  const positions = new Explorer(level);
  const pushes = [0];
  positions.add(level.boxes, level.player);
  for (let position = 0; position < positions.count; position++) {
    if (positions.count > limit) return undefined;
    const boxes = positions.visit(position);
    let slack = par - pushes[position] - 1;
    for (const box of boxes) slack -= distances[box];
    for (const box of boxes) {
      for (const offset of level.offsets) {
        const to = box + offset;
        if (distances[to] - distances[box] > slack || !positions.isFree(to)) continue;
        if (!positions.reach.has(box - offset)) continue;
        pushes[positions.addMove(box, to, box)] ??= pushes[position] + 1;
      }
    }
  }
  return positions.count;
}
