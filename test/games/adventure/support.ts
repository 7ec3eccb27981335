import { readFileSync } from 'node:fs';
import { Playthrough } from '../../../src/games/adventure/play/playthrough.js';
import { Session } from '../../../src/games/adventure/play/session.js';
import type { World } from '../../../src/games/adventure/world/model.js';
import { readWorld } from '../../../src/games/adventure/world/read.js';

export const shipped = (name: string) => readWorld(readFileSync(`worlds/${name}.yaml`, 'utf8'));

/** A game of a world or of its YAML, to type commands at. */
export function begin(source: World | string) {
  const world = typeof source === 'string' ? readWorld(source) : source;
  const game = new Playthrough(world);
  let lines: string[] = [];
  const session = new Session(game, (text) => lines.push(text));
  const index = (id: string) => world.objects.findIndex((object) => object.id === id);
  return {
    game,
    scene: game.scene,
    index,
    /** The id of what holds this object. */
    where: (id: string) => world.objects[game.scene.holderOf(index(id))]?.id ?? 'nowhere',
    /** Enters each line, and gives the reply to the last. */
    async type(...commands: string[]) {
      for (const command of commands) {
        lines = [];
        await session.enter(command);
      }
      return lines.join('\n');
    },
  };
}
