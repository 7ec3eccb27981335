/** The four ways across a grid, clockwise from up. */
export type Direction = 0 | 1 | 2 | 3;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];

/** Turns clockwise by quarters; negative turns the other way. */
export const turn = (direction: Direction, quarters: number): Direction =>
  ((direction + quarters) & 3) as Direction;
