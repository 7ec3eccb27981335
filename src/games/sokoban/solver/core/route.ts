/** Turns the positions that a search went through into the player's moves. */
import type { Direction } from '#kit';
import { letterOf } from '../../rules/lurd.js';
import type { Positions } from './positions.js';
import type { Puzzle } from './puzzle.js';
import { PUSH } from './trips.js';

/** The square of a box times 4, plus the side of it that the player pushes from. */
export type Push = number;

/** The pushes along a line of positions, each of which differs from the last by one box's trip. */
export function pushesAlong(puzzle: Puzzle, positions: Positions, line: number[]): Push[] {
  const { board, reach, trips } = puzzle;
  const pushes: Push[] = [];
  for (let i = 1; i < line.length; i++) {
    positions.load(line[i - 1]);
    const before = board.squares.slice();
    positions.load(line[i]);
    const from = before.find((square) => !board.boxes[square]);
    const after = board.squares.slice();
    const player = board.player;
    positions.load(line[i - 1]);
    const to = after.find((square) => !board.boxes[square]);
    if (from === undefined || to === undefined) throw new Error('A step moved no box');

    reach.fill(board.player);
    const sidesBefore = reach.sidesOf(from);
    board.move(from, to);
    reach.fill(player);
    const sidesAfter = reach.sidesOf(to);
    board.lift(board.boxAt[to]);
    trips.reset().from(from, sidesBefore).explore(PUSH, puzzle.forward.dead);
    let end = 0;
    while (end < trips.count && !(trips.squares[end] === to && trips.groups[end] & sidesAfter))
      end++;
    if (end === trips.count) throw new Error('A box cannot make its trip');
    const trip: Push[] = [];
    for (; trips.previous[end] >= 0; end = trips.previous[end]) {
      trip.push(trips.squares[trips.previous[end]] * 4 + trips.sides[end]);
    }
    while (trip.length > 0) pushes.push(trip.pop() as Push);
  }
  return pushes;
}

/** The pushes as LURD, with the shortest walk before each. */
export function lurdOf(puzzle: Puzzle, pushes: readonly Push[]): string {
  const { board, reach } = puzzle;
  const { offsets } = board;
  const steps = new Uint16Array(board.size);
  const letters: string[] = [];
  puzzle.start();
  for (const push of pushes) {
    const square = push >> 2;
    const side = push & 3;
    if (!reach.fill(square + offsets[side], board.player)) throw new Error('A push is cut off');
    reach.measure(steps);
    for (let direction = 0, at = board.player; steps[at] > 0;) {
      const next = at + offsets[direction];
      if (reach.has(next) && steps[next] < steps[at]) {
        letters.push(letterOf(direction as Direction, false));
        at = next;
      } else direction = (direction + 1) & 3;
    }
    letters.push(letterOf((side ^ 2) as Direction, true));
    board.move(square, square - offsets[side]);
    board.player = square;
  }
  return letters.join('');
}
