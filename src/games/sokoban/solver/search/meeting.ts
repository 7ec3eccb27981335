/**
 * The table that all strategies share. Forward searches grow it from the start and backward ones
 * from the end, so the level is solved as soon as any of them comes to a position of the other kind.
 */
import { PULL, PUSH, type Way } from '../core/board.js';
import { NONE, Positions } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';

/** Bit 0 of a position's flags. Each search has one of the other bits, set once it has been there. */
const BACKWARD = 1;

export class Meeting {
  readonly positions: Positions;
  /** The positions of a solution, once there is one. */
  line?: number[];

  private flags = new Uint16Array(32);
  private lastBit = BACKWARD;
  private readonly ends: number[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.positions = new Positions(puzzle.board);
    puzzle.start();
    this.visit(NONE, PUSH, 0);
    puzzle.forEachEnd(() => this.ends.push(this.visit(NONE, PULL, 0)));
  }

  /** A bit for a new search to mark its visits with, and the positions that it starts from. */
  join(way: Way): { bit: number; roots: number[] } {
    const bit = (this.lastBit *= 2);
    const roots = way === PUSH ? [0] : this.ends;
    for (const root of roots) this.flags[root] |= bit;
    return { bit, roots };
  }

  /** Records the board's position. Gives its number, or `NONE` if this search has seen it. */
  visit(parent: number, way: Way, bit: number): number {
    const { positions } = this;
    const known = positions.count;
    const id = positions.intern(parent);
    const origin = way === PULL ? BACKWARD : 0;
    if (id === known) {
      if (id === this.flags.length) this.flags = this.puzzle.budget.grow(this.flags, 0);
      this.flags[id] = origin;
    } else if ((this.flags[id] & BACKWARD) !== origin) {
      const [near, far] = way === PUSH ? [parent, id] : [id, parent];
      this.line ??= [...positions.lineOf(near).reverse(), ...positions.lineOf(far)];
    }
    if (this.flags[id] & bit) return NONE;
    this.flags[id] |= bit;
    return id;
  }
}
