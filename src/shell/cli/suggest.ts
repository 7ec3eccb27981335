import { InputError, locate, type Command } from '#kit';
import { closest, distance } from 'fastest-levenshtein';
import { existsSync } from 'node:fs';

/** Refuses a word that is no file, and is nearly the name of one of the command's subcommands. */
export function refuseTypo(command: Command, word: string): void {
  const names = command.commands.map((subcommand) => subcommand.name());
  if (names.length === 0 || existsSync(locate(word))) return;
  const nearest = closest(word.toLowerCase(), names);
  if (distance(word.toLowerCase(), nearest) > 2) return;
  throw new InputError(`error: no command or file is called '${word}' (Did you mean ${nearest}?)`);
}
