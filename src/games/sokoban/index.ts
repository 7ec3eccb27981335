import type { Game } from '#kit';

export const sokoban: Game = {
  id: 'sokoban',
  title: 'Sokoban',
  summary: 'Not playable yet.',
  open: () => ({ actions: [], draw: (canvas) => canvas.center(2, 'Not playable yet') }),
};
