import { homedir } from 'node:os';
import type { Host } from '../game.js';

/**
 * Asks for a path. No shell is there to expand `~`, or to drop the quotes that a terminal puts
 * round a file that is dragged into it, so this does. Undefined if the player gives none.
 */
export async function askPath(
  host: Host,
  question: string,
  initial?: string,
): Promise<string | undefined> {
  const typed = (await host.ask(question, initial))?.trim().replace(/^(['"])(.*)\1$/, '$2');
  if (!typed) return undefined;
  // Standard input is the keyboard here, so `-` can only be a file's name.
  if (typed === '-') return './-';
  return typed.replace(/^~(?=$|[\\/])/, homedir);
}
