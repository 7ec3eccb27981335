import type { Game } from '#kit';
import { onTestFinished } from 'vitest';
import { scratch } from './files.js';
import { headless, type HeadlessOptions } from './headless.js';

/** Opens a game on a headless shell, for the length of one test. */
export async function play(game: Game, options: Partial<HeadlessOptions> = {}) {
  const home = options.home ?? scratch();
  const arcade = await headless([game], { open: (host) => game.open(host), ...options, home });
  onTestFinished(arcade.close);
  return { ...arcade, home };
}
