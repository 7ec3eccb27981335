/** `arcade sokoban generate`: prints new levels as a collection, each as soon as it is made. */
import { drain, drawSeed, printError, ProgressBar, withCommas, write } from '#kit';
import { writeLevel } from '../formats/write.js';
import type { Difficulty } from '../generator/difficulty.js';
import { generateLevels } from '../generator/generate.js';

export interface GenerateOptions {
  readonly seed?: number;
  readonly count: number;
  readonly difficulty: Difficulty;
}

export async function generate(options: GenerateOptions): Promise<void> {
  const { count, difficulty, seed = drawSeed() } = options;
  // Standard output is the collection alone, so that it can be saved or piped.
  if (options.seed === undefined) printError(`Seed ${seed}`);
  const levels = generateLevels(difficulty, seed);
  const bar = new ProgressBar();
  for (let number = 1; number <= count; number++) {
    const { level, par, score } = levels.next().value;
    const title = `Seed ${seed}, ${difficulty} ${number}`;
    const comment = `Difficulty score ${score}.`;
    if (process.stdout.isTTY) bar.clear();
    write((number > 1 ? '\n' : '') + writeLevel(level, { title, par, comment }));
    await drain();
    bar.update(number / count, `${withCommas(number)} of ${withCommas(count)} levels`);
  }
  bar.clear();
}
