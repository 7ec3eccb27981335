/** The command line of `arcade adventure check`. The checker itself loads only when it is run. */
import { realNumber, withExamples } from '#kit';
import type { Command } from 'commander';
import type { CheckOptions } from './check.js';

export function addCheckCommand(parent: Command): void {
  const command = parent
    .command('check')
    .description('prove that a world can always be won, or show how to get stuck in it')
    .argument('[world]', "a shipped world's name, or a YAML file")
    .option('--time <seconds>', 'give up after this long', realNumber(0), 60)
    .option('--json', 'print one line of JSON')
    .action(async (name: string | undefined, options: CheckOptions) =>
      (await import('./check.js')).runCheck(name, options),
    );
  withExamples(command, 'arcade adventure check', 'arcade adventure check tiny --json');
}
