/** One direction of search: which way boxes move, where they are bound, and how far that is. */
import { type Board, type Way } from './board.js';
import { type Trips } from './trips.js';

export const UNREACHABLE = 0xffff;

export class Course {
  /** 1 on each target. */
  readonly isTarget: Uint8Array;
  /** 1 on each square from which a lone box can reach no target. */
  readonly dead: Uint8Array;
  /** The pushes that a lone box needs to its nearest target. */
  readonly nearest: Uint16Array;
  private table?: Uint16Array;

  constructor(
    private readonly board: Board,
    private readonly trips: Trips,
    readonly way: Way,
    readonly targets: readonly number[],
  ) {
    this.isTarget = new Uint8Array(board.size);
    for (const target of targets) this.isTarget[target] = 1;
    this.dead = new Uint8Array(board.size);
    this.nearest = new Uint16Array(board.size).fill(UNREACHABLE);
    board.arrange([]);
    this.measure(targets, this.nearest, 1, 0);
    for (let square = 0; square < board.size; square++) {
      if (this.nearest[square] === UNREACHABLE) this.dead[square] = 1;
    }
  }

  /**
   * The pushes that a lone box needs from each square to each target, at
   * `square * targets.length + target`. The first call clears the board.
   */
  distances(): Uint16Array {
    if (this.table) return this.table;
    const { board, targets } = this;
    const table = board.budget.filled(board.size * targets.length, UNREACHABLE);
    board.arrange([]);
    targets.forEach((target, column) => this.measure([target], table, targets.length, column));
    return (this.table = table);
  }

  /** Takes a box away from the targets, the other way. */
  private measure(targets: readonly number[], table: Uint16Array, stride: number, column: number) {
    const { trips } = this;
    trips.reset();
    for (const target of targets) trips.from(target);
    trips.explore(-this.way as Way, this.board.solid);
    for (let end = trips.count - 1; end >= 0; end--) {
      table[trips.squares[end] * stride + column] = Math.min(trips.pushes[end], UNREACHABLE - 1);
    }
  }
}
