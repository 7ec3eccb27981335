/** The agents that see the whole map. A tick is one place examined. */
import { Deque } from '../rules/deque.js';
import { countWays, EXIT, firstWay, opposite, WAYS } from '../rules/maze.js';
import type { Routine } from '../rules/stepper.js';
import { Agent, BACK, FILLED, FROM_EXIT, FRONTIER, ROOT, VISITED, type Outcome } from './agent.js';
import { crowFlight, MoveQueue, packMove, placeOf } from './best-first.js';

const BURST = 1024;

abstract class Search extends Agent {
  /** Moves a place from the frontier to the trail, and returns its ways out. */
  protected examine(place: number): number {
    this.at = place;
    this.marks[place] = (this.marks[place] & ~FRONTIER) | VISITED;
    this.explored = ++this.ticks;
    return this.places[place] & WAYS;
  }
}

export class BreadthFirst extends Search {
  protected *explore(): Routine<Outcome> {
    const queue = new Deque();
    queue.push(this.maze.start);
    while (queue.size > 0) {
      if (this.due) yield;
      if (this.spread(queue, Math.min(this.ticksLeft, BURST))) return 'solved';
    }
    return 'unreachable';
  }

  /** Examines up to `count` places. The hot loop is out of the generator, where it compiles better. */
  private spread(queue: Deque, count: number): boolean {
    const { places, marks, strides } = this;
    let place = this.at;
    let examined = 0;
    while (examined < count && queue.size > 0) {
      place = queue.shift();
      examined++;
      const mark = marks[place];
      marks[place] = (mark & ~FRONTIER) | VISITED;
      if (places[place] & EXIT) break;
      // Leaving out the way back makes a corridor one turn of this loop.
      let ways = places[place] & (mark & ROOT ? WAYS : WAYS ^ (1 << (mark & BACK)));
      for (; ways; ways &= ways - 1) {
        const way = firstWay(ways);
        const next = place + strides[way];
        if (marks[next]) continue;
        marks[next] = FRONTIER | opposite(way);
        queue.push(next);
      }
    }
    this.at = place;
    this.explored = this.ticks += examined;
    return (places[place] & EXIT) !== 0;
  }
}

/** A search that may queue a place more than once: the move that is taken first counts. */
abstract class MoveSearch extends Search {
  protected *follow(
    take: () => number | undefined,
    add: (move: number, from: number) => void,
  ): Routine<Outcome> {
    const { places, marks, strides } = this;
    for (let move: number | undefined = packMove(this.at, 0); move !== undefined; move = take()) {
      const place = placeOf(move);
      if (marks[place] & VISITED) continue;
      if (this.due) yield;
      marks[place] |= move & BACK;
      for (let ways = this.examine(place); ways; ways &= ways - 1) {
        const way = firstWay(ways);
        const next = place + strides[way];
        if (marks[next] & VISITED) continue;
        marks[next] = FRONTIER;
        add(packMove(next, opposite(way)), place);
      }
      if (places[place] & EXIT) return 'solved';
    }
    return 'unreachable';
  }
}

export class DepthFirst extends MoveSearch {
  protected explore(): Routine<Outcome> {
    const stack = new Deque();
    return this.follow(
      () => (stack.size > 0 ? stack.pop() : undefined),
      (move) => stack.push(move),
    );
  }
}

export class AStar extends MoveSearch {
  protected explore(): Routine<Outcome> {
    const guess = crowFlight(this.maze);
    const queue = new MoveQueue();
    return this.follow(
      () => (queue.empty ? undefined : queue.take()),
      (move, from) => queue.add(move, 1 + guess(placeOf(move)) - guess(from)),
    );
  }
}

/** Two breadth-first searches take turns, a whole ring at a time, so they meet on a shortest path. */
export class Bidirectional extends Search {
  protected *explore(): Routine<Outcome> {
    const { marks, strides, maze } = this;
    if (this.places[maze.start] & EXIT) return 'solved';
    let [queue, other] = [new Deque(), new Deque()];
    queue.push(maze.start);
    for (const exit of maze.exits) {
      marks[exit] = ROOT | FRONTIER | FROM_EXIT;
      other.push(exit);
    }
    for (let side = 0; queue.size > 0; side ^= FROM_EXIT, [queue, other] = [other, queue]) {
      for (let left = queue.size; left > 0; left--) {
        if (this.due) yield;
        const place = queue.shift();
        for (let ways = this.examine(place); ways; ways &= ways - 1) {
          const way = firstWay(ways);
          const next = place + strides[way];
          if (!marks[next]) {
            marks[next] = FRONTIER | side | opposite(way);
            queue.push(next);
          } else if ((marks[next] & FROM_EXIT) !== side) {
            [this.at, this.meeting] = side ? [next, place] : [place, next];
            return 'solved';
          }
        }
      }
    }
    return 'unreachable';
  }
}

/** Fills every dead end. Loops survive that, so a breadth-first search crosses what is left. */
export class DeadEndFiller extends BreadthFirst {
  protected override *explore(): Routine<Outcome> {
    const { places, marks, strides } = this;
    const queue = new Deque();
    const filledWays = new Uint8Array(places.length);
    const notice = (place: number) => {
      const isDeadEnd = countWays(places[place] & ~filledWays[place]) === 1;
      if (!isDeadEnd || marks[place] || places[place] & EXIT) return;
      marks[place] = FRONTIER;
      queue.push(place);
    };
    for (let place = 0; place < places.length; place++) {
      notice(place);
      if (this.chore()) yield;
    }
    while (queue.size > 0) {
      if (this.due) yield;
      const place = queue.shift();
      const ways = this.examine(place) & ~filledWays[place];
      marks[place] |= FILLED;
      if (!ways) continue;
      const next = place + strides[firstWay(ways)];
      filledWays[next] |= 1 << opposite(firstWay(ways));
      notice(next);
    }
    return yield* super.explore();
  }
}
