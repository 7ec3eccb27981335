import { DOWN, RIGHT } from '#kit';
import { expect, test } from 'vitest';
import { parseLevel, writeBoard } from '../../../../src/games/sokoban/formats/xsb.js';
import { redraw, trim } from '../../../../src/games/sokoban/generator/trim.js';

/** Trims for the solution that pushes the one box each way in turn. */
function trimmed(rows, directions) {
  const level = parseLevel(rows.join('\n'));
  let [next] = level.boxes;
  const solution = directions.map((direction) => {
    const box = next;
    next += level.offsets[direction];
    return { box, direction };
  });
  return writeBoard(redraw(trim(level, solution))).split('\n');
}

test('dead ends and far floor go, and floor beside the box stays', () => {
  const rows = ['#########', '### #####', '#@$ .   #', '##      #', '##      #', '#########'];
  expect(trimmed(rows, [RIGHT, RIGHT])).toEqual(['#######', '#@$ . #', '##    #', ' ######']);
});

test('a long way round stays if the solution walks it', () => {
  const rows = ['#######', '#     #', '# ### #', '# ### #', '#  @$ #', '#####.#', '    ###'];
  expect(trimmed(rows, [RIGHT, DOWN])).toEqual(rows);
});
