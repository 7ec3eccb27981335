/** The lines under a board: a headline, figures, keys that the footer has no room for, and a legend. */
import { clamp, textWidth, truncate, type Action, type Canvas, type Role } from '#kit';
import type { Grid } from '../rules/maze.js';
import { tilesOf } from './camera.js';
import { PAINTS, type Shade } from './shades.js';

export type Span = readonly [text: string, role?: Role, background?: Role];

/** Spans that stay together. A row drops the last of these until it fits. */
export type Item = readonly Span[] & { click?: () => unknown };

const GAP = 3;
const LEAST_ROWS = 2;

const widthOf = (item: Item) => item.reduce((sum, [text]) => sum + textWidth(text), 0);

export function drawRow(canvas: Canvas, y: number, items: readonly Item[]): void {
  const total = (some: readonly Item[]) =>
    some.reduce((sum, item) => sum + widthOf(item) + GAP, -GAP);
  let shown = items;
  while (shown.length > 1 && total(shown) > canvas.width) shown = shown.slice(0, -1);
  let x = Math.max(0, (canvas.width - total(shown)) >> 1);
  for (const item of shown) {
    if (item.click) canvas.region(x, y, widthOf(item), 1).onClick(item.click);
    for (const [text, role, background] of item) {
      x = canvas.text(x, y, truncate(text, canvas.width - x), role, background);
    }
    x += GAP;
  }
}

/** Draws rows at the foot of the canvas, and returns what is left for the board. */
export function drawStatus(canvas: Canvas, grid: Grid, rows: readonly (readonly Item[])[]): Canvas {
  const tiles = tilesOf(grid);
  // The last rows give way, if that lets the whole board show at full size.
  const spare = 2 * tiles.width <= canvas.width ? canvas.height - tiles.height : 0;
  const wanted = spare >= LEAST_ROWS ? spare : Math.floor(canvas.height / 4);
  const count = clamp(wanted, LEAST_ROWS, rows.length);
  const padding = canvas.height >= 40 ? 1 : 0;
  const top = canvas.height - count - padding;
  rows.slice(0, count).forEach((items, y) => drawRow(canvas, top + y, items));
  return canvas.region(0, padding, canvas.width, top - 2 * padding);
}

export const figure = (label: string, value: string): Item => [
  [`${label} `, 'muted'],
  [value, 'title'],
];

export const button = ({ keys: [key], label, run }: Action): Item =>
  Object.assign<Item, object>(
    [
      [key.length > 1 ? key[0].toUpperCase() + key.slice(1) : key, 'key'],
      [` ${label}`, 'muted'],
    ],
    { click: () => run(key) },
  );

export function swatch(canvas: Canvas, shade: Shade, label: string): Item {
  const { glyph = [' ', ' '], ink, ground } = PAINTS[shade];
  return [
    [`${canvas.glyph(...glyph)} `, ink, ground],
    [` ${label}`, 'muted'],
  ];
}

/** For actions that a status row shows, so that the footer need not. */
export const offFooter = (actions: readonly Action[]): Action[] =>
  actions.map((action) => ({ ...action, helpOnly: true }));
