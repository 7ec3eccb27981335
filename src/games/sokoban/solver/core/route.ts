/** Turns the positions that a search went through into the player's moves. */
import type { Direction } from '#kit';
import { letterOf } from '../../rules/lurd.js';
import { PUSH } from './board.js';
import type { Line } from './positions.js';
import type { Puzzle } from './puzzle.js';

/** One box pushed from one square to another, leaving the player in reach of `player`. */
export interface Trip {
  readonly from: number;
  readonly to: number;
  readonly player: number;
}

export class Router {
  private readonly steps: Uint16Array;

  constructor(private readonly puzzle: Puzzle) {
    this.steps = new Uint16Array(puzzle.board.size);
  }

  /** The trips along a line of positions. */
  tripsAlong({ positions, ids: line }: Line): Trip[] {
    const { board } = this.puzzle;
    return line.slice(1).map((id, i) => {
      positions.load(id);
      const { player } = board;
      const after = board.squares.slice();
      positions.load(line[i]);
      const before = board.squares.slice();
      const to = after.find((square) => !board.boxes[square]);
      positions.load(id);
      const from = before.find((square) => !board.boxes[square]);
      if (from !== undefined && to !== undefined) return { from, to, player };

      // No box has moved, so one went away and came back to let the player through.
      for (const square of before) {
        const trip = { from: square, to: square, player };
        positions.load(line[i]);
        if (this.play([trip]) !== undefined) return trip;
      }
      throw new Error('No trip leads from one position to the next');
    });
  }

  /** Makes trips on the board, and gives their LURD. Undefined if one of them cannot be made. */
  play(route: readonly Trip[]): string | undefined {
    const { board } = this.puzzle;
    let lurd = '';
    for (const trip of route) {
      const sides = this.sidesFor(trip);
      if (!sides) return undefined;
      let square = trip.from;
      for (const side of sides) {
        lurd += this.walk(square + board.offsets[side]) + letterOf((side ^ 2) as Direction, true);
        board.player = square;
        board.move(square, (square -= board.offsets[side]));
      }
    }
    return lurd;
  }

  /** The side to make each push from, in the fewest pushes. It leaves the board as it was. */
  private sidesFor({ from, to, player }: Trip): number[] | undefined {
    const { board, reach, trips, forward } = this.puzzle;
    if (!board.boxes[from] || (board.boxes[to] && to !== from)) return undefined;
    if (board.boxes[player] && player !== from) return undefined;
    const box = board.boxAt[from];
    reach.fill(board.player);
    const sidesBefore = reach.sidesOf(from);
    board.move(from, to);
    reach.fill(player);
    const sidesAfter = reach.sidesOf(to);
    board.lift(box);
    trips.reset().from(from, sidesBefore);
    const last = trips.seek(
      PUSH,
      forward.dead,
      (end) => trips.squares[end] === to && (trips.groups[end] & sidesAfter) !== 0,
    );
    board.drop(box, from);
    if (last < 0) return undefined;
    const sides: number[] = [];
    for (let end = last; trips.previous[end] >= 0; end = trips.previous[end])
      sides.push(trips.sides[end]);
    return sides.reverse();
  }

  /** The shortest walk to `target`, which must be in reach. It turns only when it has to. */
  private walk(target: number): string {
    const { board, reach } = this.puzzle;
    const { steps } = this;
    reach.fill(target, board.player);
    reach.measure(steps);
    let lurd = '';
    for (let direction = 0, at = board.player; at !== target;) {
      const next = at + board.offsets[direction];
      if (reach.has(next) && steps[next] < steps[at]) {
        lurd += letterOf(direction as Direction, false);
        at = next;
      } else direction = (direction + 1) & 3;
    }
    return lurd;
  }
}
