/** Play line by line. */
import { print, type PlainSession } from '#kit';
import { describePlace } from '../actions/describe.js';
import { Playthrough } from '../play/playthrough.js';
import { Session } from '../play/session.js';
import type { LoadedWorld } from './load.js';

export async function playPlain(terminal: PlainSession, { world }: LoadedWorld): Promise<void> {
  const game = new Playthrough(world);
  const session = new Session(game, (text) => print(text));
  print(world.intro);
  describePlace(game.scene, (text) => print(text));
  for (;;) {
    const line = await terminal.readLine('\n--> ');
    if (line === undefined) print('quit');
    if ((await session.enter(line ?? 'quit')) === 'quit') return print('\nBye!');
  }
}
