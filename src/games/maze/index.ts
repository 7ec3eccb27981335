import type { Game } from '#kit';

export const maze: Game = {
  id: 'maze',
  title: 'Maze',
  summary: 'Not playable yet.',
  open: () => ({ actions: [], draw: (canvas) => canvas.center(2, 'Not playable yet') }),
};
