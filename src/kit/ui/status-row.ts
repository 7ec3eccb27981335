/** A centred row of figures, buttons or words, as boards have above or below them. */
import type { Canvas } from '../draw/canvas.js';
import type { Role } from '../draw/roles.js';
import { textWidth, truncate, withCommas } from '../draw/text.js';

export type Span = readonly [text: string, role?: Role, background?: Role];

/** Spans that stay together. A row drops the last of these until it fits. */
export type StatusItem = readonly Span[] & { click?: () => unknown };

export const figure = (label: string, value: string | number): StatusItem => [
  [`${label} `, 'muted'],
  [typeof value === 'number' ? withCommas(value) : value, 'title'],
];

const widthOf = (item: StatusItem) => item.reduce((sum, [text]) => sum + textWidth(text), 0);

export function drawStatusRow(canvas: Canvas, y: number, items: readonly StatusItem[]): void {
  const gap = canvas.width < 60 ? 2 : 3;
  const total = (some: readonly StatusItem[]) =>
    some.reduce((sum, item) => sum + widthOf(item) + gap, -gap);
  let shown = items;
  while (shown.length > 1 && total(shown) > canvas.width) shown = shown.slice(0, -1);
  let x = Math.max(0, (canvas.width - total(shown)) >> 1);
  for (const item of shown) {
    if (item.click) canvas.region(x, y, widthOf(item), 1).onClick(item.click);
    for (const [text, role, background] of item) {
      x = canvas.text(x, y, truncate(text, canvas.width - x), role, background);
    }
    x += gap;
  }
}
