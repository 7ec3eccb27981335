/** Commander's tree of commands as a flat list, for what is generated from it. */
import type { Command, Option } from 'commander';

export interface Entry {
  /** The words that name it: `arcade sokoban solve`. */
  readonly path: string;
  readonly command: Command;
  readonly options: readonly Option[];
}

export function outline(command: Command, path = command.name()): Entry[] {
  return [
    { path, command, options: command.createHelp().visibleOptions(command) },
    ...command.commands.flatMap((child) => outline(child, `${path} ${child.name()}`)),
  ];
}
