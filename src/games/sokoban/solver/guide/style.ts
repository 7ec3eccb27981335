/** How a feature search judges positions and moves. Searches that differ in it fail on different levels. */
import type { Weights } from './weights.js';

export interface Style {
  readonly weights: Weights;
  /** How many steps of progress it would give up to have one region of floor fewer. */
  readonly region: number;
  /** The same, for one more way round an island of wall. */
  readonly loop: number;
}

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
