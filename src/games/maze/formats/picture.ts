/**
 * Mazes drawn with `X` or `#` for walls: the native form and its relatives. People add titles and
 * blank lines to these, and nothing that could be a row of the maze may be dropped as one of those.
 */
import { InputError } from '#kit';
import { OPEN } from '../rules/maze.js';
import { isBlank, type Drawing, type Lines } from './drawing.js';
import { createLegend, readTiles, type Legend } from './tiles.js';

const NATIVE = createLegend('a maze is made of X, space, S and E', 'X', ' ', 'S', 'E');
// prettier-ignore
const HASH = createLegend(
  'with # for walls, floor is a space or a dot, the start S or A, and the exit E, F, X or B',
  '#', ' .', 'SA', 'EFXB',
);

const COORDINATES = /^\s*(start|end)\b/i;
const SAMPLE_LENGTH = 1 << 16;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Words, as opposed to a row with a slip in it: mostly characters that no maze is made of. */
export function isTitle(line: string): boolean {
  const start = line.slice(0, 200);
  const wordy = /^\s*(;|\/\/)/.test(start) || /[^\s\dXx#.!-@[-`{-~]{2}/.test(start);
  return wordy && 2 * count(start, /[Xx#SE.]/g) < count(start, /\S/g);
}

export function readPicture(lines: readonly string[]): Drawing {
  let end = lines.length;
  while (end > 0 && (isBlank(lines[end - 1]) || COORDINATES.test(lines[end - 1]))) end--;
  const top = lines.slice(0, end).findIndex((line) => !isBlank(line) && !isTitle(line));
  if (top < 0) {
    const line = lines.findIndex((text) => !isBlank(text)) + 1;
    const message = 'there is no maze here; a maze is made of X, space, S and E';
    throw new InputError(message, { line, column: 1 });
  }
  const width = commonWidth(lines.slice(top, end));
  const body = withEdgeRows(lines, top, end, width);
  const legend = legendOf(body.rows);
  const padding = paddingOf(body.rows, width, legend);
  const rows = padding ? body.rows.map((row) => row.slice(0, -padding)) : body.rows;
  const unequal = (row: string) => explain(row, width, body);
  const drawing = readTiles({ ...body, rows }, width - padding, legend, unequal);
  return lines.slice(end).reduce((marked, line, index) => {
    return isBlank(line) ? marked : readCoordinates(marked, line, end + index + 1);
  }, drawing);
}

/** Takes in the lines around the maze that may be part of it, to be read or refused as rows. */
function withEdgeRows(lines: readonly string[], top: number, end: number, width: number): Lines {
  // A line of spaces is floor. Beside a solid wall, one of the wrong length can only be a blank.
  const isFloor = (line: string | undefined, beside: string) =>
    line !== undefined && /^ +$/.test(line) && (line.length === width || beside.includes(' '));
  while (isFloor(lines[end], lines[end - 1])) end++;
  while (isFloor(lines[top - 1], lines[top])) top--;
  if (lines[top - 1]?.length === width && isTitle(lines[top - 1])) {
    const column = lines[top - 1].search(/[^XxSsEe# ]/) + 1;
    const problem = `unknown character '${lines[top - 1][column - 1]}'`;
    const message = `${problem}; if this line is a title, leave a blank line under it`;
    throw new InputError(message, { line: top, column });
  }
  return { rows: lines.slice(top, end), first: top + 1 };
}

/** Spaces added to every row alike, where they cannot be floor: outside a border, or beside dots. */
function paddingOf(rows: readonly string[], width: number, legend: Legend): number {
  const top = rows[0].trimEnd();
  const isEven = (row: string) => row.length === width && row.trimEnd().length === top.length;
  if (top.length === width || top.includes(' ') || rows.length < 3 || !rows.every(isEven)) return 0;
  const doors = rows.filter((row) => !'Xx#'.includes(row[top.length - 1]));
  const dotted = legend === HASH && rows.some((row) => row.includes('.'));
  return dotted || doors.length < 2 ? width - top.length : 0;
}

/** The length of most rows, so that a message points at the odd one out. */
function commonWidth(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 0) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Goes by the commoner wall, so a stray `#` in a native maze is an error and not a new legend. */
function legendOf(rows: readonly string[]): Legend {
  let sample = '';
  for (let y = 0; y < rows.length && sample.length < SAMPLE_LENGTH; y++) sample += rows[y];
  const [hashes, crosses] = [count(sample, /#/g), count(sample, /x/gi)];
  if (hashes !== crosses) return hashes > crosses ? HASH : NATIVE;
  if (hashes > 0) return /e/i.test(sample) ? NATIVE : HASH;
  return rows.some((row) => row.includes('#')) && !rows.some((row) => /xx/i.test(row))
    ? HASH
    : NATIVE;
}

function explain(row: string, width: number, { rows }: Lines): string {
  const problem = `rows of unequal length: this one has ${row.length} characters, not ${width}`;
  if (row !== '' && isBlank(row)) return `${problem}; it is all spaces, so remove it if blank`;
  if (row.length > width && isBlank(row.slice(width))) return `${problem}; it ends in extra spaces`;
  if (row === '') return `${problem}; remove it if blank, or restore its trimmed trailing spaces`;
  const mayBeTrimmed = row.length < width || /[^Xx#]/.test(rows[0]);
  return mayBeTrimmed && !rows.some((other) => other.endsWith(' '))
    ? `${problem}; an editor may have trimmed trailing spaces`
    : problem;
}

/** A line `start X, Y` or `end X, Y` under the maze. */
function readCoordinates(drawing: Drawing, text: string, line: number): Drawing {
  const refuse = (message: string) => new InputError(message, { line, column: 1 });
  const match = /^(start|end):?\s*(\d+)\s*[,\s]\s*(\d+)$/i.exec(text.trim().replace(/\s+/g, ' '));
  if (!match) throw refuse("expected 'start X, Y' or 'end X, Y'");
  const what = match[1].toLowerCase() === 'start' ? 'start' : 'exit';
  const [x, y] = [Number(match[2]), Number(match[3])];
  const { width, height, places } = drawing.grid;
  const place = y * width + x;
  if (x >= width || y >= height) throw refuse(`the ${what} is outside the ${width}x${height} maze`);
  if (!(places[place] & OPEN)) throw refuse(`the ${what} is inside a wall`);
  if ((what === 'start' ? drawing.start : drawing.exits[0]) !== undefined) {
    throw refuse(`a second ${what}; the maze has one already`);
  }
  return what === 'start' ? { ...drawing, start: place } : { ...drawing, exits: [place] };
}
