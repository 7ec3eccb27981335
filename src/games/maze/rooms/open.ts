import { drawSeed, type Host } from '#kit';
import type { PlayOptions } from '../commands/options.js';
import { loadMaze } from '../load.js';
import { FIRST_MAZE } from '../names.js';
import { WatchRoom } from './watch.js';

export async function openRoom(_: Host, file = FIRST_MAZE, options: Partial<PlayOptions> = {}) {
  const { agent = 'random', seed = drawSeed(), speed = 100 } = options;
  return new WatchRoom(file, await loadMaze(file, options), agent, seed, speed);
}
