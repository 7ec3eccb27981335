import { expect, test } from 'vitest';
import { parseLevel, writeBoard } from '../../../../src/games/sokoban/formats/xsb.js';
import { shapeOf } from '../../../../src/games/sokoban/generator/shape.js';
import { turned } from './support.js';

const BOARD = '#######\n#@ $ .#\n#  ####\n####';
const shape = (board) => shapeOf(parseLevel(board));

test('all eight views of a level have one shape', () => {
  const views = turned(parseLevel(BOARD));
  expect(new Set(views.map(writeBoard)).size).toBe(8);
  expect(new Set(views.map(shapeOf)).size).toBe(1);
});

test('spare wall and the square of the player make no new shape', () => {
  expect(shape('#########\n##  $ .##\n## @#####\n#########')).toBe(shape(BOARD));
});

test.each([
  ['box', '#######\n#@  $.#\n#  ####\n####'],
  ['goal', '#######\n#@ $. #\n#  ####\n####'],
  ['wall', '#######\n#@ $ .#\n# #####\n####'],
])('one %s elsewhere makes a new shape', (_, board) => {
  expect(shape(board)).not.toBe(shape(BOARD));
});
