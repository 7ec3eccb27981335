import { RAINBOW, type Canvas } from '#kit';

const A = ['.###.', '#...#', '#####', '#...#', '#...#'];
const R = ['####.', '#...#', '####.', '#..#.', '#...#'];
const C = ['.####', '#....', '#....', '#....', '.####'];
const D = ['####.', '#...#', '#...#', '#...#', '####.'];
const E = ['#####', '#....', '####.', '#....', '#####'];
const WORD = [A, R, C, A, D, E];

/** Draws the name as large as fits in `rows`, centred, and returns how many it took. */
export function drawLogo(canvas: Canvas, rows: number): number {
  const large = rows >= 5 && canvas.width >= 72;
  const small = !large && rows >= 3 && canvas.look.unicode;
  if (!large && !small) {
    canvas.center(0, 'A R C A D E', 'accent');
    return 1;
  }
  const [pixel, height] = large ? [2, 5] : [1, 3];
  const area = canvas.centered((WORD.length * 6 - 1) * pixel, canvas.height);
  area.region(0, 0, area.width, height).fill();
  WORD.forEach((letter, index) => {
    const lit = (x: number, y: number) => Number(letter[y]?.[x] === '#');
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < 5; x++) {
        const glyph = large
          ? ['  ', '██'][lit(x, y)]
          : ' ▀▄█'[lit(x, 2 * y) + 2 * lit(x, 2 * y + 1)];
        // A background leaves none of the seams that fonts put between rows of blocks.
        const role = RAINBOW[index];
        area.text((index * 6 + x) * pixel, y, glyph, role, glyph[0] === '█' ? role : undefined);
      }
    }
  });
  return height;
}
