/** The player's own walk through a maze, and what has come into sight along it. */
import { DIRECTIONS, type Direction } from '#kit';
import { countWays, EXIT, firstWay, opposite, stridesOf, type Maze } from './maze.js';

/** How far the player sees down a straight passage. */
const SIGHT = 12;

export class Walk {
  at: number;
  /** A digit for each direction taken. */
  moves = '';
  readonly visits = new Map<number, number>();
  /** Undoing a move does not make the player forget. */
  readonly seen: Uint8Array;
  private readonly strides: Int32Array;

  constructor(
    readonly maze: Maze,
    moves = '',
  ) {
    this.strides = stridesOf(maze);
    this.seen = new Uint8Array(maze.places.length);
    this.at = maze.start;
    this.arrive();
    for (const digit of moves) this.move(Number(digit) as Direction);
  }

  get arrived(): boolean {
    return (this.maze.places[this.at] & EXIT) !== 0;
  }

  /** False for a bump, which is not a step. */
  move(way: Direction): boolean {
    if (this.arrived || !this.isOpen(this.at, way)) return false;
    this.at += this.strides[way];
    this.moves += way;
    this.arrive();
    return true;
  }

  /** Follows a passage round its corners, as far as the next choice. */
  dash(way: Direction): void {
    const from = this.at;
    while (this.move(way) && this.at !== from && countWays(this.maze.places[this.at]) === 2) {
      way = firstWay(this.maze.places[this.at] & ~(1 << opposite(way)));
    }
  }

  undo(): void {
    if (!this.moves) return;
    this.visits.set(this.at, this.visits.get(this.at)! - 1);
    this.at -= this.strides[Number(this.moves.at(-1))];
    this.moves = this.moves.slice(0, -1);
  }

  private arrive(): void {
    this.visits.set(this.at, (this.visits.get(this.at) ?? 0) + 1);
    this.seen[this.at] = 1;
    for (const way of DIRECTIONS) {
      for (let place = this.at, far = 0; far < SIGHT && this.isOpen(place, way); far++) {
        this.seen[(place += this.strides[way])] = 1;
      }
    }
  }

  private isOpen(place: number, way: Direction): boolean {
    return (this.maze.places[place] & (1 << way)) !== 0;
  }
}
