// A flood-fill micromouse for the mms protocol. It explores its way to the centre and back, then
// makes a fast run along the shortest route that it has seen.
//
//   arcade maze mazes/micromouse.txt --mouse "node examples/mouse.js"
import { createInterface } from 'node:readline';

const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const tell = (...words) => console.log(words.join(' '));
async function ask(...words) {
  tell(...words);
  return (await replies.next()).value ?? process.exit();
}

const width = Number(await ask('mazeWidth'));
const height = Number(await ask('mazeHeight'));

// A cell is y * width + x, from the bottom left. Directions go clockwise from north.
const STRIDES = [width, 1, -width, -1];
const xy = (cell) => [cell % width, Math.floor(cell / width)];
const middle = (length) => [(length - 1) >> 1, length >> 1];
const centre = middle(height).flatMap((y) => middle(width).map((x) => y * width + x));

// For each side of each cell: true for a wall, false for a gap, undefined if not yet seen.
const walls = Array.from({ length: width * height }, (_, cell) => {
  const [x, y] = xy(cell);
  return [y === height - 1, x === width - 1, y === 0, x === 0].map((edge) => edge || undefined);
});
const hopeful = (cell, way) => walls[cell][way] !== true;
const certain = (cell, way) => walls[cell][way] === false;

let here = 0;
let heading = 0;

async function look() {
  for (const [quarters, sensor] of ['wallFront', 'wallRight', 'wallBack', 'wallLeft'].entries()) {
    const way = (heading + quarters) % 4;
    if (walls[here][way] !== undefined) continue;
    const wall = (await ask(sensor)) === 'true';
    walls[here][way] = walls[here + STRIDES[way]][(way + 2) % 4] = wall;
    if (wall) tell('setWall', ...xy(here), 'nesw'[way]);
  }
}

/** The distance from each cell to the nearest target. */
function flood(targets, isOpen) {
  const distances = new Map(targets.map((cell) => [cell, 0]));
  for (const [cell, distance] of distances) {
    STRIDES.forEach((stride, way) => {
      if (isOpen(cell, way) && !distances.has(cell + stride))
        distances.set(cell + stride, distance + 1);
    });
  }
  return distances;
}

async function travel(targets, isOpen, color) {
  while (!targets.includes(here)) {
    await look();
    const distances = flood(targets, isOpen);
    for (const [cell, distance] of distances) tell('setText', ...xy(cell), distance);
    const downhill = (way) =>
      isOpen(here, way) && distances.get(here + STRIDES[way]) < distances.get(here);
    const quarters = [0, 1, 3, 2].find((turn) => downhill((heading + turn) % 4));
    if (quarters === undefined) throw new Error('there is no way to the centre');
    for (const turn of [[], ['Right'], ['Right', 'Right'], ['Left']][quarters])
      await ask(`turn${turn}`);
    heading = (heading + quarters) % 4;

    // One long move scores better than several short ones, where the way is known to be clear.
    let cells = 0;
    for (; certain(here, heading) && downhill(heading); cells++) {
      tell('setColor', ...xy(here), color);
      here += STRIDES[heading];
    }
    await ask('moveForward', cells);
  }
}

console.error('Exploring');
await travel(centre, hopeful, 'B');
console.error('Going home');
await travel([0], hopeful, 'C');
console.error('Fast run');
await travel(centre, certain, 'y');
process.exit();
