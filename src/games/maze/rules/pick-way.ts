/** An even choice among a set of ways, fast enough for the inner loop of a walker or a generator. */
import { DIRECTIONS, type Direction, type Random } from '#kit';
import { WAYS } from './maze.js';

/** A die with twelve faces is fair to one, two, three or four ways. */
const FACES = 12;
const ROLL_BITS = 26;
const FAIR_ROLLS = FACES * Math.floor(2 ** ROLL_BITS / FACES);

const CHOICES = new Uint8Array((WAYS + 1) * FACES);
for (let ways = 1; ways <= WAYS; ways++) {
  const open = DIRECTIONS.filter((direction) => ways & (1 << direction));
  for (let face = 0; face < FACES; face++) CHOICES[ways * FACES + face] = open[face % open.length];
}

export function pickWay(ways: number, random: Random): Direction {
  let roll;
  do roll = random.bits() >>> (32 - ROLL_BITS);
  while (roll >= FAIR_ROLLS);
  return CHOICES[ways * FACES + (roll % FACES)] as Direction;
}
