/** Draws a maze and what is happening in it, at any zoom. Its cost follows the view, not the maze. */
import { DOWN, LEFT, RIGHT, UP, type Canvas, type Point, type Role } from '#kit';
import { OPEN, type Grid } from '../rules/maze.js';
import { pixelOf, tileAt, tileOf, tilesOf, type Shot } from './camera.js';
import { Looks, NOTHING } from './looks.js';
import { Shade } from './shades.js';

/** What there is to see on a grid. */
export interface Scene {
  readonly grid: Grid;
  /** Asked of open places only. */
  shade(place: number): Shade;
  /** For the gap between two cells. Without this, it takes the lesser of their shades. */
  passage?(a: number, b: number): Shade | undefined;
  /** Has the last word on each tile, walls included. */
  retouch?(x: number, y: number, shade: Shade): Shade;
}

export function drawBoard({ canvas, zoom, left, top }: Shot, scene: Scene): void {
  const shadeAt = tileShader(scene);
  const tiles = tilesOf(scene.grid);
  const columns = Array.from({ length: canvas.width }, (_, x) => tileAt(zoom, left + x));
  const middles = columns.map((tile, x) => left + x === middleOf(zoom, tile).column);
  const overview = zoom[0] < 1;
  const shadeRow = (y: number) => {
    const shades = new Uint8Array(columns.length);
    if (y >= tiles.height) return shades.fill(NOTHING);
    for (let index = 0; index < columns.length; index++) {
      const x = columns[index];
      if (overview) shades[index] = patchShade(shadeAt, x, y);
      else
        shades[index] = index > 0 && x === columns[index - 1] ? shades[index - 1] : shadeAt(x, y);
    }
    return shades;
  };

  let latest = { y: -1, shades: new Uint8Array() };
  const shadesAt = (y: number) => {
    if (latest.y !== y) latest = { y, shades: shadeRow(y) };
    return latest.shades;
  };
  const looks = new Looks(canvas);
  for (let row = 0; row < canvas.height; row++) {
    const [upperY, lowerY] = [tileAt(zoom, 2 * (top + row)), tileAt(zoom, 2 * (top + row) + 1)];
    const [upper, lower] = [shadesAt(upperY), shadesAt(lowerY)];
    // With no colour, half blocks show glyphs wherever they can.
    const glyphRow =
      upperY === lowerY ? top + row === middleOf(zoom, upperY).row : !canvas.look.color;
    const lookAt = (x: number) => looks.of(upper[x], lower[x], glyphRow && middles[x]);
    // One call for each run of like cells.
    for (let x = 0, end = 1; x < canvas.width; x = end++) {
      const look = lookAt(x);
      while (end < canvas.width && lookAt(end) === look) end++;
      canvas.text(x, row, look.glyph.repeat(end - x), look.ink, look.ground);
    }
  }
}

/** Puts a letter or a few on a place, such as the agent's `A`. With `ground`, it fills the tile. */
export function drawPin(
  shot: Shot,
  grid: Grid,
  where: number | Point,
  text: string,
  ink: Role,
  ground?: Role,
): void {
  const { canvas, zoom, left, top } = shot;
  const { x, y } = typeof where === 'number' ? tileOf(grid, where) : where;
  const [start, end] = [pixelOf(zoom, x) - left, pixelOf(zoom, x + 1) - left];
  const { row } = middleOf(zoom, y);
  if (ground && canvas.look.color) {
    const last = pixelOf(zoom, y + 1) >> 1;
    for (let line = (pixelOf(zoom, y) + 1) >> 1; line < last; line++) {
      canvas.text(start, line - top, ' '.repeat(end - start), ink, ground);
    }
  }
  const shown = text.slice(0, Math.max(1, end - start));
  const column = start + Math.max(0, (end - start - shown.length) >> 1);
  canvas.text(column, row - top, shown, canvas.look.color || !ground ? ink : 'selected', ground);
}

/** The cell that holds a tile's glyph. */
function middleOf(zoom: Shot['zoom'], tile: number): { column: number; row: number } {
  const [start, end] = [pixelOf(zoom, tile), pixelOf(zoom, tile + 1)];
  if (end - start < 2) return { column: start, row: start >> 1 };
  return { column: (start + end - 1) >> 1, row: (((start + 1) >> 1) + (end >> 1) - 1) >> 1 };
}

type Shader = (x: number, y: number) => Shade;

function tileShader(scene: Scene): Shader {
  const { grid } = scene;
  const { width, height, places } = grid;
  const ofPlace = (place: number) => (places[place] & OPEN ? scene.shade(place) : Shade.Wall);
  const ofTile: Shader = (x, y) => (x < width && y < height ? ofPlace(y * width + x) : Shade.Wall);
  const between = (a: number, b: number) =>
    scene.passage?.(a, b) ?? Math.min(ofPlace(a), ofPlace(b));
  const ofCell: Shader = (x, y) => {
    if (x >= 2 * width || y >= 2 * height) return Shade.Wall;
    const place = (y >> 1) * width + (x >> 1);
    const [up, left] = [places[place] & (1 << UP), places[place] & (1 << LEFT)];
    if (x & y & 1) return ofPlace(place);
    if (x & 1) return up ? between(place - width, place) : Shade.Wall;
    if (y & 1) return left ? between(place - 1, place) : Shade.Wall;
    // A post that holds no wall is left out, so that a room looks like one.
    const room = (1 << RIGHT) | (1 << DOWN);
    if (!up || !left || (places[place - width - 1] & room) !== room) return Shade.Wall;
    return Math.min(between(place - 1, place), between(place - width - 1, place - width));
  };
  const shader = grid.unit === 'cell' ? ofCell : ofTile;
  return scene.retouch ? (x, y) => scene.retouch!(x, y, shader(x, y)) : shader;
}

/** Zoomed far out, four tiles stand for their patch. Untouched patches show as wall. */
function patchShade(shadeAt: Shader, x: number, y: number): Shade {
  const shades = [shadeAt(x, y), shadeAt(x + 1, y), shadeAt(x, y + 1), shadeAt(x + 1, y + 1)];
  const most: Shade = Math.max(shades[0], shades[1], shades[2], shades[3]);
  return most === Shade.Floor && shades.includes(Shade.Wall) ? Shade.Wall : most;
}
