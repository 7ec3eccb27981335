/** Where the player can walk. */
import type { Board } from './board.js';

export class Reach {
  /** After a fill, the first `count` of these are the squares reached, nearest first. */
  readonly squares: Uint16Array;
  count = 0;
  /** A square is reached if it holds the current stamp, so nothing is cleared between fills. */
  private readonly marks: Int32Array;
  private stamp = 0;

  constructor(private readonly board: Board) {
    this.squares = new Uint16Array(board.size);
    this.marks = new Int32Array(board.size);
  }

  has(square: number): boolean {
    return this.marks[square] === this.stamp;
  }

  /** The sides of `square` that are reached, as a bit for each direction. */
  sidesOf(square: number): number {
    const { width } = this.board;
    return (
      +this.has(square - width) |
      (+this.has(square + 1) << 1) |
      (+this.has(square + width) << 2) |
      (+this.has(square - 1) << 3)
    );
  }

  /** Floods from `start`. It stops early, and gives true, if it comes to `target`. */
  fill(start: number, target = -1): boolean {
    const { marks, squares } = this;
    const { solid, width, budget } = this.board;
    const stamp = (this.stamp = (this.stamp + 1) | 0);
    let count = 0;
    let head = 0;
    marks[(squares[count++] = start)] = stamp;
    for (; head < count && squares[head] !== target; head++) {
      const up = squares[head] - width;
      const down = squares[head] + width;
      const left = squares[head] - 1;
      const right = squares[head] + 1;
      if (solid[up] === 0 && marks[up] !== stamp) marks[(squares[count++] = up)] = stamp;
      if (solid[down] === 0 && marks[down] !== stamp) marks[(squares[count++] = down)] = stamp;
      if (solid[left] === 0 && marks[left] !== stamp) marks[(squares[count++] = left)] = stamp;
      if (solid[right] === 0 && marks[right] !== stamp) marks[(squares[count++] = right)] = stamp;
    }
    this.count = count;
    budget.spend(count);
    return head < count;
  }

  /** Writes how many steps away each square of the last fill is. */
  measure(steps: Uint16Array): void {
    const { squares, count } = this;
    const { offsets } = this.board;
    for (let i = 0; i < count; i++) steps[squares[i]] = i === 0 ? 0 : 0xffff;
    for (let i = 0; i < count; i++) {
      const further = steps[squares[i]] + 1;
      for (let side = 0; side < 4; side++) {
        const next = squares[i] + offsets[side];
        if (this.has(next) && steps[next] > further) steps[next] = further;
      }
    }
  }
}
