/** The `.map` files of the Moving AI benchmarks: a header, then terrain with no start or exit. */
import { InputError } from '#kit';
import { checkSize, isBlank, type Drawing } from './drawing.js';
import { createLegend, readTiles } from './tiles.js';

const TERRAIN = createLegend('ground is . G or S, and an obstacle @ O T or W', '@OTW', '.GS');

export const isMovingAiHeader = (line: string): boolean => /^\s*type\s+octile\s*$/i.test(line);

export function readMovingAi(lines: readonly string[]): Drawing {
  const header = lines.findIndex(isMovingAiHeader);
  const top = lines.findIndex((line, index) => index > header && /^map$/i.test(line.trim())) + 1;
  const missing = (what: string) =>
    new InputError(`the header has no line '${what}'`, { line: header + 1 });
  if (top === 0) throw missing('map');
  const [width, height] = ['width', 'height'].map((name) => {
    const pattern = new RegExp(`^\\s*${name}\\s+([1-9]\\d*)\\s*$`, 'im');
    const match = pattern.exec(lines.slice(header, top).join('\n'));
    if (!match) throw missing(`${name} N`);
    return Number(match[1]);
  });
  checkSize({ width, height }, { line: header + 1 });

  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const rows = lines.slice(top, end).map((row) => row.trimEnd());
  const explain = (row: string) =>
    `this row has ${row.length} characters; the header says ${width}`;
  const drawing = readTiles({ rows, first: top + 1 }, width, TERRAIN, explain);
  if (rows.length === height) return drawing;
  throw new InputError(`the map has ${rows.length} rows; the header says ${height}`, { line: end });
}
