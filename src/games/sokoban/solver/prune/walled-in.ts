/** Boxes that are frozen on goals are walls for good, and may part the other boxes from their goals. */
import { Board, NOWHERE, PULL, PUSH } from '../core/board.js';
import { NONE, Positions } from '../core/positions.js';
import type { Puzzle } from '../core/puzzle.js';
import { Trips } from '../core/trips.js';

export class WalledIn {
  /** Holds the frozen boxes alone. */
  private readonly board: Board;
  private readonly trips: Trips;
  private readonly frozen: Uint16Array;
  private readonly known: Positions;
  /** The dead squares for each of the `known` sets of frozen boxes. */
  private readonly deadFor: Uint8Array[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.board = new Board(puzzle.level, puzzle.budget);
    this.trips = new Trips(this.board);
    this.frozen = new Uint16Array(this.board.squares.length);
    this.known = new Positions(this.board);
  }

  /** Whether some box is now beyond every goal, or some goal beyond every box. */
  isLost(): boolean {
    const { trips, frozen } = this;
    const { squares, boxes } = this.puzzle.board;
    const dead = this.deadSquares();
    trips.reset();
    for (let box = 0; box < squares.length; box++) {
      if (frozen[box] !== NOWHERE) continue;
      if (dead[squares[box]]) return true;
      trips.from(squares[box]);
    }
    trips.explore(PUSH, dead);
    return this.puzzle.goals.some((goal) => !boxes[goal] && !trips.reaches(goal));
  }

  /** 1 on each square from which a box could reach no goal, in the puzzle's position. */
  deadSquares(): Uint8Array {
    const { deadlocks, level, budget } = this.puzzle;
    const { squares, boxes, boxAt } = this.puzzle.board;
    const frozen = this.frozen.fill(NOWHERE);
    for (let box = 0; box < squares.length; box++) {
      if (!level.goals[squares[box]] || frozen[box] !== NOWHERE) continue;
      deadlocks.freezes(boxes, squares[box]);
      for (let i = 0; i < deadlocks.frozenCount; i++) {
        frozen[boxAt[deadlocks.frozen[i]]] = deadlocks.frozen[i];
      }
      budget.spend(4 + deadlocks.frozenCount * 4);
    }
    // The answer does not depend on the player, who is left on one square to make that so.
    this.board.load(frozen, 0, NOWHERE);
    return (this.deadFor[this.known.intern(NONE)] ??= this.survey());
  }

  private survey(): Uint8Array {
    const { board, trips } = this;
    board.budget.reserve(board.size + 200);
    const dead = new Uint8Array(board.size).fill(1);
    trips.reset();
    for (const goal of this.puzzle.goals) {
      if (board.boxes[goal]) continue;
      dead[goal] = 0;
      trips.from(goal);
    }
    trips.explore(PULL, board.solid);
    for (let end = 0; end < trips.count; end++) dead[trips.squares[end]] = 0;
    return dead;
  }
}
