/** The layout of every screen that chooses something: a list, and a picture of the choice. */
import type { Canvas } from '../draw/canvas.js';
import { wrap } from '../draw/text.js';

const LEAST_FOR_PREVIEW = 64;

/** The list takes `share` of the page. A narrow terminal gives it all, and has no preview. */
export function splitBrowser(canvas: Canvas, share: number): { list: Canvas; preview?: Canvas } {
  const page = canvas.centered(Math.min(canvas.width - 2, 150), 44);
  if (page.width < LEAST_FOR_PREVIEW) return { list: page };
  // A list needs less of a wide page.
  const listWidth = Math.floor(Math.min(page.width, 115) * share);
  return { list: page.region(0, 0, listWidth), preview: page.region(listWidth + 1, 0) };
}

/** Centres paragraphs at the foot of the canvas, and returns the room above them. */
export function drawCaption(canvas: Canvas, ...paragraphs: (string | undefined)[]): Canvas {
  const lines = paragraphs.flatMap((text) => (text ? wrap(text, canvas.width).slice(0, 4) : []));
  const top = canvas.height - lines.length;
  lines.forEach((line, y) => canvas.center(top + y, line, 'muted'));
  return canvas.region(0, 0, canvas.width, top);
}
