/** The box that is nearest to the next target, and the floor that it and the player would cross. */
import { NOWHERE, type Board, type Way } from '../core/board.js';

export class Lane {
  box = NOWHERE;
  /** A square is in the lane if it holds the current stamp. */
  private readonly marks: Float64Array;
  private stamp = 0;

  constructor(
    private readonly board: Board,
    private readonly way: Way,
  ) {
    this.marks = new Float64Array(board.size);
  }

  has(square: number): boolean {
    return this.marks[square] === this.stamp;
  }

  /** Follows `distances` downhill, through any boxes in the way. */
  trace(distances: Uint16Array): void {
    const { marks } = this;
    const { offsets, squares } = this.board;
    const { floor } = this.board.level;
    const stamp = ++this.stamp;
    let square = NOWHERE;
    for (let box = 0; box < squares.length; box++) {
      const distance = distances[squares[box]];
      if (distance > 0 && distance < distances[square]) square = squares[box];
    }
    this.box = square;
    for (let side = 0; square !== NOWHERE && side < 4; side++) {
      const offset = offsets[side];
      const next = square + this.way * offset;
      if (distances[next] >= distances[square] || !floor[next + offset] || !floor[square + offset])
        continue;
      marks[next] = marks[square + offset] = marks[next + offset] = stamp;
      square = next;
      side = -1;
    }
  }
}
