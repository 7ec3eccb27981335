/** Maze: a laboratory for watching, comparing and testing agents. */
import type { Game } from '#kit';
import { declareCommands } from './commands/declare.js';

export const maze: Game = {
  id: 'maze',
  title: 'Maze',
  summary: 'Watch ten agents search a maze, race them, or walk it yourself.',
  configure: declareCommands,
  open: async (host) => (await import('./rooms/open.js')).openRoom(host),
};
