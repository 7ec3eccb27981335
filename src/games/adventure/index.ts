import type { Game } from '#kit';

export const adventure: Game = {
  id: 'adventure',
  title: 'Adventure',
  summary: 'Not playable yet.',
  open: () => ({ actions: [], draw: (canvas) => canvas.center(2, 'Not playable yet') }),
};
