/** Plain play: the whole run at once, then the maze as it ended. */
import { EXIT_NO, print, write } from '#kit';
import { Walker } from '../agents/agent.js';
import { AGENTS } from '../agents/catalog.js';
import { solve, verdict } from '../agents/solve.js';
import { writeMaze } from '../formats/write.js';
import type { AgentName } from '../names.js';
import type { Maze } from '../rules/maze.js';

export function playPlain(maze: Maze, name: AgentName, seed: number): void {
  const agent = AGENTS[name].create(maze, seed);
  const result = solve(agent);
  write(writeMaze(maze, { agent: agent.at, path: agent instanceof Walker ? [] : agent.path() }));
  print(verdict(agent, result));
  print(`Agent ${name}, seed ${seed}`);
  if (result.status !== 'solved') process.exitCode = EXIT_NO;
}
