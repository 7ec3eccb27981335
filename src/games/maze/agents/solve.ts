/** Runs an agent to its end, with the guards that keep a blind walker from walking for ever. */
import { plural } from '#kit';
import { WAYS, type Maze } from '../rules/maze.js';
import type { Routine } from '../rules/stepper.js';
import { Walker, type Agent, type Outcome } from './agent.js';
import { BreadthFirst } from './searches.js';

const DEFAULT_MAX_STEPS = 1_000_000_000;
const TICKS_A_TURN = 1 << 15;
const TURNS_A_YIELD = 64;

export interface Result {
  readonly status: Outcome;
  readonly steps: number;
}

const shortestPaths = new WeakMap<Maze, number | undefined>();

/** The length of a shortest path, or undefined if there is none. */
export function shortest(maze: Maze): number | undefined {
  if (!shortestPaths.has(maze)) {
    const search = new BreadthFirst(maze).finish();
    shortestPaths.set(maze, search.outcome === 'solved' ? search.steps : undefined);
  }
  return shortestPaths.get(maze);
}

/** Yields now and then, for its caller to show progress or be interrupted. */
export function* solving(agent: Agent, maxSteps = DEFAULT_MAX_STEPS): Routine<Result> {
  const walks = agent instanceof Walker;
  if (walks && shortest(agent.maze) === undefined) return { status: 'unreachable', steps: 0 };
  const limit = walks ? maxSteps : Infinity;
  for (let turns = 1; !agent.done && (agent.ticks < limit || agent.busy); turns++) {
    agent.advanceTo(Math.min(limit, agent.ticks + TICKS_A_TURN));
    if (turns % TURNS_A_YIELD === 0) yield;
  }
  if (!agent.outcome || agent.steps > maxSteps) return { status: 'gave-up', steps: maxSteps };
  return { status: agent.outcome, steps: agent.steps };
}

export function whyUnreachable(maze: Maze): string {
  const walledIn = !(maze.places[maze.start] & WAYS);
  return `${walledIn ? 'The start is walled in, so the' : 'The'} exit cannot be reached`;
}

/** Scripts read this line, so it keeps one form: no commas, and always `steps`. */
export const arrival = (steps: number): string => `Reached the exit in ${steps} steps`;

/** The line that ends a run, on screen and off. */
export function verdict(agent: Agent, { status, steps }: Result): string {
  if (status === 'unreachable') return whyUnreachable(agent.maze);
  if (status === 'solved') return arrival(steps);
  const why = agent.outcome === 'gave-up' ? 'it is going in circles' : 'that is the limit';
  return `Gave up after ${plural(steps, 'step')}: ${why}`;
}
