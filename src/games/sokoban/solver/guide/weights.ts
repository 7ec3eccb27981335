/**
 * What each trait of a move adds to its score. They were fitted as a softmax over a position's
 * moves, to predict the next move of solutions to a few hundred published levels.
 */
import { PUSH, type Way } from '../core/board.js';

/** The columns: pushing to a plan, pulling to a plan, pushing without one, pulling without one. */
const TABLE = {
  // The box that moves
  choices: [-0.1, -0.7, -0.5, -0.8], // times the log of the places that it can go
  releases: [0.7, -0.3, 0.6, 0], // for each box that it was holding
  unpacks: [1.2, 0.5, -1.3, -1.7], // moving it undoes progress
  unpacksMany: [-0.5, -0.2, 0, 0], // times the log of how much
  outOfLine: [1.2, 0.5, 0, 0], // it cannot reach the next target
  farFromNext: [0.8, 0.6, 0.6, 0.1], // otherwise, times the log of its distance from there
  leavesTarget: [-1, -0.9, 0.9, 0.6], // it is on a target
  opens: [-0.4, -0.5, -0.4, -0.3], // it parts two regions
  leavesHotspot: [0.8, 0.7, 0.6, 0.5], // it cuts another box off from the targets
  isNext: [0.1, -0.2, 0.4, -0.9], // it is the nearest box to the next target
  leavesLane: [0.7, 0.7, 0.5, 0.1], // it is in that box's way
  isStranded: [0.2, 0.3, 0, 0], // the plan has no place left for it
  sameBox: [-6.1, -6, -6.1, -6], // it made the last move too
  farFromLeft: [-0.7, -0.5, -0.8, -0.5], // times the log of its distance from where the last move began
  farFromArrived: [-0.3, -0.6, -0.3, -0.8], // the same, from where it ended

  // The trip
  length: [-0.2, 0.2, -0.2, 0], // times the log of its pushes
  single: [0.6, 0.6, 0.6, 0.7], // it is one push
  freed: [0.8, 0.2, 0.6, 0.2], // the last move made it possible
  packs: [3.6, 2.8, 2.2, 2], // it is progress
  packsAndSplits: [2.6, 2.4, 1.9, 1.3], // it is progress, but adds a region
  joins: [1.8, 0.6, 1.5, 0.6], // it leaves fewer regions
  splits: [-1, -0.4, -0.9, -0.1], // for each region that it adds
  opensLoop: [0.7, 0.4, 0.6, 0.7], // it opens a way round an island of wall
  cutsLoop: [-0.5, -0.4, -0.6, -0.7], // it closes one
  direct: [0.3, 0.2, 0.4, 0], // every push lowers the matching bound
  gains: [0.4, 0.3, 0.8, 1], // times the log of the fall in that bound
  loses: [0.1, -0.4, 0.1, -0.5], // times the log of its rise
  strands: [-0.3, -0.6, -0.1, 0], // it takes a box out of the plan
  rescues: [1.5, 0.6, 0, 0], // it brings one back

  // Where it ends, if that is no progress
  sides: [0.3, -0.3, 0.6, -0.2], // for each side of the box that the player can walk to
  holds: [-0.4, 0.3, -0.6, 0.2], // for each box that it holds there
  arcs: [0.4, 0, 0.3, -0.2], // for each run of wall and box that it touches
  farFromTargets: [-0.8, -0.8, -0.6, -0.8], // times the log of the distance to the nearest target
  reachesTarget: [0.4, 0.4, 0.7, 0.8], // it is on a target
  entersHotspot: [-1.1, -0.8, -0.7, -0.5], // it cuts another box off
  entersLane: [-0.4, -0.1, -0.9, -0.3], // it is in the next box's way
  leavesLine: [-0.5, -0.1, 0, 0], // it cannot reach the next target from there
  nearsNext: [-0.6, 0.1, -1.3, -0.3], // it is nearer to that than it was
  sticks: [-0.1, -0.2, -0.2, -0.4], // it cannot be moved on at once
  reversible: [0.2, 2.3, 0.4, 2.3], // the player can get behind it
  shuts: [-0.5, 0.2, -0.2, 0.2], // it parts two regions, and did not before
  shifts: [0.2, 0.7, 0.4, 1], // it parts two regions, as it did before
  blocksDoor: [-0.3, -0.2, 0, -0.1], // it closes a way round
};

export type Weights = Readonly<Record<keyof typeof TABLE, number>>;

export function weightsFor(way: Way, hasPlan: boolean): Weights {
  const column = (way === PUSH ? 0 : 1) + (hasPlan ? 0 : 2);
  const entries = Object.entries(TABLE).map(([trait, row]) => [trait, row[column]]);
  return Object.fromEntries(entries) as Weights;
}
