/** The one position that a search is looking at, changed in place. */
import type { Level } from '../../rules/level.js';
import type { Budget } from './budget.js';

/** The square of a box that is off the board. It is a corner, so it is never floor. */
export const NOWHERE = 0;

/**
 * Forwards the player pushes and backwards it pulls. Either way it stays on the same side of the
 * box, and the box goes `way` steps towards that side.
 */
export type Way = typeof PUSH | typeof PULL;
export const PUSH = -1;
export const PULL = 1;

/** A position's hash is the exclusive or of these over its boxes. `NOWHERE` gives 0. */
export function hashOf(square: number): number {
  const mixed = Math.imul(square, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(again ^ (again >>> 13), 0xc2b2ae35) ^ (again >>> 16);
}

export class Board {
  readonly width: number;
  readonly size: number;
  /** What a step in each direction adds to a square. `side ^ 2` is the opposite of `side`. */
  readonly offsets: Int32Array;
  /** Where each box is. Boxes are numbered in no particular order. */
  readonly squares: Uint16Array;
  /** 1 on each box. */
  readonly boxes: Uint8Array;
  /** 1 on each box and wall. */
  readonly solid: Uint8Array;
  /** The number of the box on a square. Stale where there is none. */
  readonly boxAt: Uint16Array;
  player: number;
  /** Of the boxes alone. */
  hash = 0;
  /** How many are on the board. */
  boxCount = 0;

  /** It starts with every box off the board. */
  constructor(
    readonly level: Level,
    readonly budget: Budget,
    mostBoxes = level.boxes.length,
  ) {
    this.width = level.width;
    this.size = level.floor.length;
    this.offsets = Int32Array.from(level.offsets);
    this.squares = new Uint16Array(mostBoxes);
    this.boxes = new Uint8Array(this.size);
    this.solid = new Uint8Array(this.size);
    for (let square = 0; square < this.size; square++) this.solid[square] = level.floor[square] ^ 1;
    this.boxAt = new Uint16Array(this.size);
    this.player = level.player;
  }

  lift(box: number): void {
    const square = this.squares[box];
    if (square === NOWHERE) return;
    this.boxes[square] = this.solid[square] = 0;
    this.squares[box] = NOWHERE;
    this.boxCount--;
    this.hash ^= hashOf(square);
  }

  /** Puts down a box that is off the board. */
  drop(box: number, square: number): void {
    if (square === NOWHERE) return;
    this.boxes[square] = this.solid[square] = 1;
    this.boxAt[square] = box;
    this.squares[box] = square;
    this.boxCount++;
    this.hash ^= hashOf(square);
  }

  move(from: number, to: number): void {
    const box = this.boxAt[from];
    this.lift(box);
    this.drop(box, to);
  }

  /** Whether a box on `square` could move, to a square that is not `dead`, from any of `sides`. */
  canMove(square: number, sides: number, way: Way, dead: Uint8Array): boolean {
    const { solid, offsets } = this;
    for (let side = 0; side < 4; side++) {
      const to = square + way * offsets[side];
      if (((sides >> side) & 1) === 0 || dead[to]) continue;
      if (!solid[way === PUSH ? to : to + offsets[side]]) return true;
    }
    return false;
  }

  /** How many boxes are on the board, but not on a square that is 1 in `targets`. */
  countOff(targets: Uint8Array): number {
    const { squares } = this;
    let count = 0;
    for (let box = 0; box < squares.length; box++) {
      if (squares[box] !== NOWHERE && !targets[squares[box]]) count++;
    }
    return count;
  }

  /** The steps between two squares, if there were no walls. */
  span(a: number, b: number): number {
    const { width } = this;
    return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0));
  }

  /** Takes its boxes from `source`, from `start` on. It touches only those that differ. */
  load(source: Uint16Array, start: number, player: number): void {
    const { squares } = this;
    for (let box = 0; box < squares.length; box++) {
      if (squares[box] !== source[start + box]) this.lift(box);
    }
    for (let box = 0; box < squares.length; box++) {
      if (squares[box] === NOWHERE) this.drop(box, source[start + box]);
    }
    this.player = player;
    this.budget.spend(squares.length);
  }

  /** Like `load`, from a list that may be short of boxes. */
  arrange(squares: ArrayLike<number>, player = this.player): this {
    const padded = new Uint16Array(this.squares.length);
    padded.set(squares);
    this.load(padded, 0, player);
    return this;
  }
}
