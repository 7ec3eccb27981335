/** Micromouse mazes drawn with posts and walls: four columns and two lines to a cell. */
import { DOWN, InputError, LEFT, RIGHT, UP, type Position } from '#kit';
import { centreOf, createGrid, OPEN, type Maze } from '../rules/maze.js';
import { checkSize, isBlank, nameCharacter, secondMark } from './drawing.js';
import type { Drawing, Lines } from './drawing.js';

const POSTS = 'oO+.';

export const isPostRow = (line: string): boolean =>
  /^\s*[oO+.](---| {3})[oO+](---| {3})?/.test(line);

export function readMicromouse(lines: Lines): Drawing {
  const { first } = lines;
  const indent = lines.rows[0].search(/\S/);
  const rows = lines.rows.map((row) => row.trimEnd());
  const length = rows[0].length;
  const refuse = (message: string, row: number, index: number) =>
    new InputError(message, { line: first + row, column: index + 1 });

  rows.forEach((row, y) => {
    const margin = row.slice(0, indent).search(/\S/);
    if (margin >= 0) throw refuse('this row is indented less than the first', y, margin);
    if (row.length === length) return;
    const problem = isBlank(row) ? 'is blank' : `has ${row.length} characters, not ${length}`;
    throw refuse(`rows of unequal length: this one ${problem}`, y, Math.min(row.length, length));
  });
  if ((length - indent) % 4 !== 1) throw refuse('the top wall must end in a post', 0, length - 1);
  if (rows.length % 2 === 0 || rows.length < 3) {
    throw refuse('the maze must end in a row of posts and walls', rows.length - 1, 0);
  }

  const [width, height] = [(length - indent) >> 2, rows.length >> 1];
  checkSize({ width, height }, { line: first });
  const grid = createGrid('cell', width, height);
  const { places } = grid;
  const exits: number[] = [];
  let start: (Position & { place: number }) | undefined;

  /** Reads the wall or gap at a column, and refuses a gap in the border. */
  const isGap = (y: number, index: number, wall: string, border: boolean) => {
    const text = rows[y].slice(index, index + wall.length);
    if (text === wall) return false;
    if (!/^ +$/.test(text)) throw refuse(`expected '${wall}' or a gap, not '${text}'`, y, index);
    if (border) throw refuse('a micromouse maze has no gap in its outer wall', y, index);
    return true;
  };
  const readPosts = (y: number) => {
    for (let x = 0, index = indent; x <= width; x++, index += 4) {
      // The post in the middle of the goal is often left out.
      if (!`${POSTS} `.includes(rows[2 * y][index])) {
        throw refuse(`expected a post, not ${nameCharacter(rows[2 * y], index)}`, 2 * y, index);
      }
      if (x === width || !isGap(2 * y, index + 1, '---', y === 0 || y === height)) continue;
      places[y * width + x] |= 1 << UP;
      places[(y - 1) * width + x] |= 1 << DOWN;
    }
  };
  const readMark = (place: number, row: number, index: number) => {
    const mark = rows[row][index].toUpperCase();
    const position = { line: first + row, column: index + 1 };
    if (mark === 'S' && start) throw secondMark('start', start, position);
    if (mark === 'S') start = { ...position, place };
    else if (mark === 'G' && exits.at(-1) !== place) exits.push(place);
    else if (mark !== ' ') {
      const character = nameCharacter(rows[row], index);
      throw refuse(`unknown character ${character}; a cell holds S, G or spaces`, row, index);
    }
  };
  const readCells = (y: number) => {
    for (let x = 0, index = indent, place = y * width; x <= width; x++, index += 4, place++) {
      if (isGap(2 * y + 1, index, '|', x === 0 || x === width)) {
        places[place] |= 1 << LEFT;
        places[place - 1] |= 1 << RIGHT;
      }
      if (x === width) break;
      places[place] |= OPEN;
      for (let inside = 1; inside <= 3; inside++) readMark(place, 2 * y + 1, index + inside);
    }
  };
  for (let y = 0; y <= height; y++) {
    readPosts(y);
    if (y < height) readCells(y);
  }
  // mms's own maps have no marks: the start is the bottom left, and the goal the centre.
  return {
    grid,
    start: start?.place ?? (height - 1) * width,
    exits: exits.length > 0 ? exits : centreOf(grid),
  };
}

/** The lines of a maze of cells. `mark` gives the character for the middle of a cell. */
export function* writeMicromouse(maze: Maze, mark: (place: number) => string): Generator<string> {
  const { width, height, places } = maze;
  for (let y = 0; y < height; y++) {
    let [posts, cells] = ['', ''];
    for (let place = y * width; place < (y + 1) * width; place++) {
      posts += places[place] & (1 << UP) ? 'o   ' : 'o---';
      cells += `${places[place] & (1 << LEFT) ? ' ' : '|'} ${mark(place)} `;
    }
    yield `${posts}o`;
    yield `${cells}|`;
  }
  yield `${'o---'.repeat(width)}o`;
}
