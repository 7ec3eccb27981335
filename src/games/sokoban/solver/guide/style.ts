/** How a feature search judges positions and moves. Searches that differ in it fail on different levels. */
import type { Weights } from './weights.js';

export interface Temper {
  /** How many steps of progress it would give up to have one region of floor fewer. */
  readonly region: number;
  /** The same, for one more way round an island of wall. */
  readonly loop: number;
  /** The share of its cost that a line keeps when it makes a new move possible. */
  readonly grudge: number;
  /** The work that it spends on proving positions lost, for each unit of search. */
  readonly proving: number;
}

export interface Style extends Temper {
  readonly weights: Weights;
}

/** Packs whenever it can. */
export const EAGER: Temper = { region: 0, loop: 0, grudge: 0.5, proving: 0.3 };
/** Opens the level up as it packs, and follows anything new. */
export const CAREFUL: Temper = { region: 1, loop: 1, grudge: 0, proving: 0.3 };
/** Spends half its time on finding out which positions are lost. */
export const WARY: Temper = { region: 1, loop: 1, grudge: 0.5, proving: 1 };

/**
 * A position's features as one number, lower for the better. It is linear, so given the changes
 * that a move makes, it gives the change in rank.
 */
export function rankOf(
  style: Style,
  progress: number,
  stranded: number,
  regions: number,
  loopsClosed: number,
  hotspots: number,
): number {
  const setback = 2 * stranded - progress + style.region * regions + style.loop * loopsClosed;
  return ((setback * 256 + regions) * 256 + loopsClosed) * 256 + hotspots;
}
