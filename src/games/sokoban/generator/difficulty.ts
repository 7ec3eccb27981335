/** What each difficulty asks of a level. A change here changes the levels of every seed. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export type Range = readonly [min: number, max: number];

export interface Recipe {
  readonly boxes: Range;
  /** Squares of floor to begin with. */
  readonly floor: Range;
  /** The most squares across and down, inside the walls. */
  readonly width: number;
  readonly height: number;
  /** The twists that a room is reshaped to reach. */
  readonly twists: Range;
  readonly minPushes: number;
  /** The scores that count as this difficulty. */
  readonly score: Range;
  /** The most positions for one sweep, and for all the sweeps of one room. */
  readonly sweepLimit: number;
  readonly roomLimit: number;
}

export const RECIPES: Record<Difficulty, Recipe> = {
  easy: {
    boxes: [2, 3],
    floor: [16, 20],
    width: 7,
    height: 5,
    twists: [7, 12],
    minPushes: 6,
    score: [14, 29],
    sweepLimit: 250,
    roomLimit: 400,
  },
  medium: {
    boxes: [3, 4],
    floor: [24, 30],
    width: 8,
    height: 6,
    twists: [22, 36],
    minPushes: 14,
    score: [35, 59],
    sweepLimit: 5000,
    roomLimit: 40_000,
  },
  hard: {
    boxes: [4, 5],
    floor: [27, 32],
    width: 9,
    height: 7,
    twists: [44, 66],
    minPushes: 25,
    score: [60, Infinity],
    sweepLimit: 5000,
    roomLimit: 150_000,
  },
};
