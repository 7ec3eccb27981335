/** How far each square is from a goal, for a box that has the room to itself. */
import type { Level } from '../rules/level.js';

export const UNREACHABLE = 10_000;

/** The fewest pushes from each square to the nearest goal. */
export function pushesToGoal({ floor, goals, offsets }: Level): Int16Array {
  const distances = new Int16Array(floor.length).fill(UNREACHABLE);
  const queue = squaresOf(goals);
  for (const goal of queue) distances[goal] = 0;
  for (const square of queue) {
    for (const offset of offsets) {
      const from = square + offset;
      if (distances[from] !== UNREACHABLE || !floor[from] || !floor[from + offset]) continue;
      distances[from] = distances[square] + 1;
      queue.push(from);
    }
  }
  return distances;
}

/** The squares that are marked, in ascending order. */
export function squaresOf(marks: Uint8Array): number[] {
  const squares: number[] = [];
  for (let square = 0; square < marks.length; square++) if (marks[square]) squares.push(square);
  return squares;
}
