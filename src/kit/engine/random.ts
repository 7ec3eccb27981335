/** Seeded random numbers: the same seed gives the same sequence on every machine. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const MAX_SEED = 2 ** 32 - 1;

export interface Random {
  /** A real number between 0 and `max`, or between two bounds in either order. */
  (max: number): number;
  (min: number, max: number): number;
  readonly seed: number;
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  /** 32 random bits, as a signed integer, for hot loops to share out. */
  bits(): number;
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List;
}

/** A seed for a run that was given none, short enough to type again. */
export const drawSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** The generator is linear in its seed, so seeds that count up would give related sequences. */
function scramble(seed: number): number {
  for (let round = 0; round < 3; round++) seed = Math.imul(seed ^ (seed >>> 16), 0x9e3779b1);
  return seed;
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(scramble(seed));
  // Half of the state starts the same for every seed, and takes a few rounds to mix in.
  for (let i = 0; i < 24; i++) generator.next();

  const between = (a: number, b = 0) =>
    Math.min(a, b) + ((generator.next() >>> 0) / 2 ** 32) * Math.abs(b - a);
  const below = (count: number) => uniformInt(generator, 0, count - 1);

  return Object.assign(between, {
    seed,
    below,
    bits: () => generator.next(),
    pick: <T>(items: ArrayLike<T>) => items[below(items.length)],
    shuffle<List extends { length: number; [index: number]: unknown }>(items: List) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        const item = items[i];
        items[i] = items[j];
        items[j] = item;
      }
      return items;
    },
  });
}
