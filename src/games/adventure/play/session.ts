/** A conversation with one player: lines in, narration out. Plain play and the screen share it. */
import { describePlace } from '../actions/describe.js';
import type { Tell } from '../actions/narration.js';
import { perform } from '../actions/perform.js';
import { possibleActions } from '../actions/possible.js';
import { commandFor } from '../parser/write.js';
import { act } from '../world/model.js';
import type { Playthrough } from './playthrough.js';

export class Session {
  constructor(
    readonly game: Playthrough,
    private readonly tell: Tell,
  ) {}

  /** Carries out one line of input. */
  async enter(line: string): Promise<'quit' | undefined> {
    const { game, tell } = this;
    const { scene } = game;
    const command = await Promise.resolve(line.trim());
    if (command === 'quit') return 'quit';
    if (command === 'look') return void describePlace(scene, tell);
    const action = [act('inventory'), ...possibleActions(scene)].find(
      (choice) => commandFor(scene, choice).toLowerCase() === command.toLowerCase(),
    );
    if (action) perform(scene, action, { tell });
    else tell("I don't understand that.");
    game.lookAround();
    game.endTurn(command);
  }
}
