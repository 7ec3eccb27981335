/** How an agent's marks look on the board. */
import { FILLED, FROM_EXIT, FRONTIER, PATH, VISITED, Walker, type Agent } from '../agents/agent.js';
import { EXIT, type Maze } from '../rules/maze.js';
import { drawBoard, drawPin, type Scene } from './board.js';
import type { Shot } from './camera.js';
import { PAINTS, Shade } from './shades.js';

const HEAT_LEVELS = 5;
const EXITS_LETTERED = 64;

/** A maze with its start and exits, and `shade` for the rest. */
export function mazeScene(maze: Maze, shade: Scene['shade'] = () => Shade.Floor): Scene {
  return {
    grid: maze,
    shade: (place) =>
      maze.places[place] & EXIT ? Shade.Exit : place === maze.start ? Shade.Start : shade(place),
  };
}

/** Letters the start and the exits, which half blocks would show by colour alone. */
export function drawEnds(shot: Shot, maze: Maze): void {
  const pin = (place: number, shade: Shade) => {
    const { glyph, ground } = PAINTS[shade];
    drawPin(shot, maze, place, glyph![0], 'floor', ground);
  };
  if (shot.zoom[1] > 1) return;
  pin(maze.start, Shade.Start);
  for (const exit of maze.exits.slice(0, EXITS_LETTERED)) pin(exit, Shade.Exit);
}

/** The visits that each level of heat stands for. The levels stretch to fit a long walk. */
export const visitsPerLevel = (walker: Walker): number =>
  Math.max(1, Math.ceil((0.4 * walker.ticks) / walker.explored));

export function drawAgent(shot: Shot, agent: Agent, heat = false): void {
  const { maze, marks } = agent;
  const shade = heat && agent instanceof Walker ? heatShader(agent) : markShader(marks);
  const passage = (a: number, b: number) => {
    const least: Shade = Math.min(shade(a), shade(b));
    return least === Shade.Path && !agent.links(a, b) ? Shade.Trail : least;
  };
  const inGoal = (a: number, b: number) => maze.places[a] & maze.places[b] & EXIT;
  drawBoard(shot, {
    ...mazeScene(maze, shade),
    passage: (a, b) => (inGoal(a, b) ? undefined : passage(a, b)),
  });
  drawEnds(shot, maze);
  const standing = agent instanceof Walker || !agent.done;
  if (standing) drawPin(shot, maze, agent.at, 'A', 'floor', 'player');
}

const markShader = (marks: Uint8Array) => (place: number) => {
  const mark = marks[place];
  if (mark & PATH) return Shade.Path;
  if (mark & FRONTIER) return Shade.Frontier;
  if (mark & FILLED) return Shade.Filled;
  if (!(mark & VISITED)) return Shade.Floor;
  return mark & FROM_EXIT ? Shade.FarTrail : Shade.Trail;
};

function heatShader(walker: Walker): Scene['shade'] {
  const perLevel = visitsPerLevel(walker);
  return (place) => {
    const level = Math.min(HEAT_LEVELS, Math.ceil(walker.visits[place] / perLevel));
    return level === 0 ? Shade.Floor : Shade.Heat1 + level - 1;
  };
}
