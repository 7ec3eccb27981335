/** A maze as text, in the native form or the micromouse one, with a path and an agent if given. */
import { OPEN, type Maze } from '../rules/maze.js';
import { writeMicromouse } from './micromouse.js';

const [WALL, FLOOR] = [...'X '].map((char) => char.charCodeAt(0));

export interface Overlay {
  readonly path?: readonly number[];
  readonly agent?: number;
}

export function writeMaze(maze: Maze, { path = [], agent }: Overlay = {}): string {
  const { width, height, places } = maze;
  const characters = new Uint8Array(places.length);
  // Arithmetic, since a branch on the walls would be mispredicted half the time.
  for (let place = 0; place < places.length; place++) {
    characters[place] = WALL + (FLOOR - WALL) * ((places[place] & OPEN) / OPEN);
  }
  const mark = (where: readonly number[], char: string) => {
    for (const place of where) characters[place] = char.charCodeAt(0);
  };
  mark(path, '.');
  mark(maze.exits, maze.unit === 'cell' ? 'G' : 'E');
  mark([maze.start], 'S');
  if (agent !== undefined) mark([agent], 'A');

  const text = new TextDecoder().decode(characters);
  const lines =
    maze.unit === 'cell'
      ? [...writeMicromouse(maze, (place) => text[place])]
      : Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
  return `${lines.join('\n')}\n`;
}
