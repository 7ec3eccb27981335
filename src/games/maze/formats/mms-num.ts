/** The `.num` files of mms: a line `X Y N E S W` for each cell, with Y counted from the bottom. */
import { DIRECTIONS, InputError } from '#kit';
import { centreOf, createGrid, OPEN, opposite, stridesOf, waysInside } from '../rules/maze.js';
import { checkSize, isBlank, type Drawing, type Lines } from './drawing.js';

const SIDES = ['north', 'east', 'south', 'west'];

export const isCellLine = (line: string): boolean => /^\s*\d+(\s+\d+){3}/.test(line);

export function readMmsNum({ rows, first }: Lines): Drawing {
  const cells = rows.flatMap((row, index) => (isBlank(row) ? [] : readCell(row, first + index)));
  const width = cells.reduce((most, { x }) => Math.max(most, x), 0) + 1;
  const height = cells.reduce((most, { y }) => Math.max(most, y), 0) + 1;
  checkSize({ width, height }, { line: first });
  const grid = createGrid('cell', width, height);
  const { places } = grid;
  const strides = stridesOf(grid);

  for (const { x, y, ways, line } of cells) {
    const refuse = (problem: string) =>
      new InputError(`cell ${x} ${y} ${problem}`, { line, column: 1 });
    const place = (height - 1 - y) * width + x;
    if (places[place]) throw refuse('is given twice');
    places[place] = OPEN | ways;
    for (const way of DIRECTIONS) {
      const open = (ways >> way) & 1;
      if (waysInside(grid, place) & (1 << way)) {
        const beyond = places[place + strides[way]];
        if (!beyond || ((beyond >> opposite(way)) & 1) === open) continue;
        throw refuse(`and its neighbour to the ${SIDES[way]} disagree on the wall between them`);
      }
      if (open) throw refuse(`has no ${SIDES[way]} wall, and is at the edge of the maze`);
    }
  }
  const gap = places.indexOf(0);
  if (gap >= 0) {
    const cell = `${gap % width} ${height - 1 - Math.floor(gap / width)}`;
    throw new InputError(`there is no line for cell ${cell}`, { line: first + rows.length - 1 });
  }
  return { grid, start: (height - 1) * width, exits: centreOf(grid) };
}

function readCell(row: string, line: number) {
  if (!/^\d+\s+\d+(\s+[01]){4}$/.test(row.trim())) {
    throw new InputError("expected 'X Y N E S W', with 0 or 1 for each wall", { line, column: 1 });
  }
  const [x, y, ...walls] = row.trim().split(/\s+/).map(Number);
  return { x, y, line, ways: walls.reduce((ways, wall, way) => ways | ((1 - wall) << way), 0) };
}
