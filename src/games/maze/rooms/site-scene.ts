/** How a maze looks while it is being made. */
import type { Canvas } from '#kit';
import type { Builder } from '../generators/builder.js';
import { ACTIVE } from '../generators/site.js';
import { drawMaze } from './agent-scene.js';
import { drawBoard } from './board.js';
import type { Camera } from './camera.js';
import { Shade } from './shades.js';

export function drawSite(camera: Camera, canvas: Canvas, builder: Builder): void {
  const { grid, notes, at, maze } = builder;
  if (maze) return drawMaze(camera.aim(canvas, maze), maze);
  const isActive = (cell: number) => (notes[cell] & ACTIVE) !== 0;
  drawBoard(camera.aim(canvas, grid, at), {
    grid,
    shade: (cell) => (isActive(cell) ? Shade.Trail : Shade.Floor),
    // Cells that are still solid can be part of the work too.
    retouch(x, y, shade) {
      if (!(x & y & 1)) return shade;
      const cell = (y >> 1) * grid.width + (x >> 1);
      if (cell === at) return Shade.Path;
      return shade === Shade.Wall && isActive(cell) ? Shade.Frontier : shade;
    },
  });
}
