/** What every agent has: a mark on each place that it has met, and the path that those lead along. */
import type { Direction } from '#kit';
import { EXIT, opposite, stridesOf, type Maze } from '../rules/maze.js';
import { Stepper, type Routine } from '../rules/stepper.js';

export type Outcome = 'solved' | 'unreachable' | 'gave-up';

/** The bits of a mark. The low two are the direction back to where the place was first met from. */
export const BACK = 3;
/** The start, or an exit that a search sets out from: there is no way back. */
export const ROOT = 4;
export const FRONTIER = 8;
export const VISITED = 16;
export const FROM_EXIT = 32;
export const FILLED = 64;
export const PATH = 128;

export abstract class Agent extends Stepper {
  outcome?: Outcome;
  /** Where a walker stands, or the place that a search examined last. */
  at: number;
  /** How many different places it has visited or examined. */
  explored = 0;
  pathLength = 0;
  readonly marks: Uint8Array;
  protected readonly places: Uint8Array;
  protected readonly strides: Int32Array;
  /** Where the path goes on, if a search from the exit met the one from the start beside `at`. */
  protected meeting?: number;

  constructor(
    readonly maze: Maze,
    readonly seed = 0,
  ) {
    super();
    this.at = maze.start;
    this.places = maze.places;
    this.strides = stridesOf(maze);
    this.marks = new Uint8Array(maze.places.length);
    this.marks[maze.start] = ROOT;
  }

  /** The moves that a walker made, or the length of the path that a search found. */
  get steps(): number {
    return this.pathLength;
  }

  /** The places from the start to the exit, once solved. A walker's detours are left out. */
  path(): number[] {
    const toRoot = (end?: number) => {
      const places = [];
      for (let place = end; place !== undefined; place = this.before(place)) places.push(place);
      return places;
    };
    return this.outcome === 'solved' ? toRoot(this.at).reverse().concat(toRoot(this.meeting)) : [];
  }

  /** True if the path goes straight from one of these neighbours to the other. */
  links(a: number, b: number): boolean {
    const leads = (from: number, to: number) =>
      this.before(from) === to || (from === this.at && to === this.meeting);
    return leads(a, b) || leads(b, a);
  }

  protected abstract explore(): Routine<Outcome>;

  protected *run(): Routine {
    const outcome = yield* this.explore();
    if (outcome === 'solved') {
      yield* this.markPath(this.at);
      yield* this.markPath(this.meeting);
      this.pathLength--;
    }
    this.outcome = outcome;
  }

  private *markPath(end?: number): Routine {
    for (let place = end; place !== undefined; place = this.before(place)) {
      this.marks[place] |= PATH;
      this.pathLength++;
      if (this.chore()) yield;
    }
  }

  private before(place: number): number | undefined {
    const mark = this.marks[place];
    return mark & ROOT ? undefined : place + this.strides[mark & BACK];
  }
}

/** An agent that stands in the maze, and sees only the ways out of its own place. */
export abstract class Walker extends Agent {
  readonly visits: Uint32Array;

  constructor(maze: Maze, seed?: number) {
    super(maze, seed);
    this.visits = new Uint32Array(maze.places.length);
    this.visits[maze.start] = this.explored = 1;
    this.marks[maze.start] |= VISITED;
  }

  override get steps(): number {
    return this.ticks;
  }

  protected get arrived(): boolean {
    return (this.places[this.at] & EXIT) !== 0;
  }

  protected move(direction: Direction): void {
    const place = (this.at += this.strides[direction]);
    this.ticks++;
    if (this.visits[place]++ > 0) return;
    this.marks[place] |= VISITED | opposite(direction);
    this.explored++;
  }
}
