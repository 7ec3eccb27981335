/** A maze and a path through it as an SVG picture. */
import { LEFT, UP } from '#kit';
import { OPEN, pointOf, type Maze } from '../rules/maze.js';

const LONG_SIDE_PIXELS = 800;

export function writeSvg(maze: Maze, path: readonly number[]): string {
  const { width, height } = maze;
  const scale = Math.max(2, Math.floor(LONG_SIDE_PIXELS / Math.max(width, height)));
  const middle = (place: number) => {
    const { x, y } = pointOf(maze, place);
    return { x: x + 0.5, y: y + 0.5 };
  };
  const dot = (place: number, fill: string) => {
    const { x, y } = middle(place);
    return `<circle cx="${x}" cy="${y}" r="0.38" fill="${fill}" stroke="none"/>`;
  };
  const corners = path.filter((place, i) => place - path[i - 1] !== path[i + 1] - place);
  const points = corners.map(middle).map(({ x, y }) => `${x},${y}`);
  const pen =
    maze.unit === 'cell'
      ? 'fill="none" stroke="#3b3f5c" stroke-width="0.14" stroke-linecap="square"'
      : 'fill="#3b3f5c" stroke="none"';
  const size = `width="${(width + 1) * scale}" height="${(height + 1) * scale}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 -0.5 ${width + 1} ${height + 1}" ${size}>`,
    `<rect x="-0.5" y="-0.5" width="${width + 1}" height="${height + 1}" fill="#fff" stroke="none"/>`,
    `<path d="${wallsOf(maze)}" ${pen} shape-rendering="crispEdges"/>`,
    `<polyline points="${points.join(' ')}" fill="none" stroke="#f29d0c" stroke-width="0.4" stroke-linejoin="round"/>`,
    dot(maze.start, '#2e9e5b'),
    ...maze.exits.map((exit) => dot(exit, '#d6336c')),
    '</svg>\n',
  ].join('\n');
}

function wallsOf({ unit, width, height, places }: Maze): string {
  const strokes: string[] = [];
  const lacks = (x: number, y: number, bit: number) => !(places[y * width + x] & bit);
  /** One stroke for each unbroken stretch of wall along a line. */
  const trace = (
    length: number,
    isWall: (at: number) => boolean,
    stroke: (from: number, length: number) => string,
  ) => {
    for (let at = 0; at < length; at++) {
      const from = at;
      while (at < length && isWall(at)) at++;
      if (at > from) strokes.push(stroke(from, at - from));
    }
  };
  for (let y = 0; y < height; y++) {
    if (unit === 'tile')
      trace(
        width,
        (x) => lacks(x, y, OPEN),
        (x, n) => `M${x} ${y}h${n}v1h-${n}z`,
      );
    else
      trace(
        width,
        (x) => lacks(x, y, 1 << UP),
        (x, n) => `M${x} ${y}h${n}`,
      );
  }
  if (unit === 'tile') return strokes.join('');
  for (let x = 0; x < width; x++) {
    trace(
      height,
      (y) => lacks(x, y, 1 << LEFT),
      (y, n) => `M${x} ${y}v${n}`,
    );
  }
  return `${strokes.join('')}M0 ${height}H${width}V0`;
}
