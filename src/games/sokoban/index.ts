/** Sokoban: its place in the menu, and its command line. All else loads when it is needed. */
import { seedNumber, wholeNumber, withExamples, type Command, type Game, type Launch } from '#kit';
import { Option } from 'commander';
import type { GenerateOptions } from './commands/generate.js';
import { addSolveCommand } from './commands/solve-options.js';
import { DIFFICULTIES } from './generator/difficulty.js';
import { drawPreview } from './view/preview.js';

const FILE = 'a level, a collection, or a folder of them';

function configure(command: Command, launch: Launch): void {
  command
    .enablePositionalOptions()
    .argument('[file]', FILE)
    .option('--level <n>', 'the level to play, from 1', wholeNumber(1))
    .option('--plain', 'play line by line')
    .action((file: string | undefined, options: { level?: number; plain?: boolean }) =>
      launch(options, {
        screen: async (host) => (await import('./rooms/open.js')).open(host, file, options.level),
        plain: async (session) =>
          (await import('./commands/plain.js')).playPlain(session, file, options.level),
      }),
    );
  withExamples(command, 'arcade sokoban levels/1.txt', 'arcade sokoban levels --level 12');

  const check = command
    .command('check')
    .description('say of each level whether it is well formed')
    .argument('<file>', `${FILE}; - for standard input`)
    .option('--json', 'print a JSON line for each level')
    .action(async (file: string, options: { json?: boolean }) =>
      (await import('./commands/check.js')).check(file, options),
    );
  withExamples(check, 'arcade sokoban check levels');

  const verify = command
    .command('verify')
    .description('replay solutions, and say where one fails')
    .argument('<file>', `${FILE}; - for standard input`)
    .argument('[solution]', 'a file of LURD moves (default: the solutions stored with the levels)')
    .option('--level <n>', 'only this level (default with a solution file: 1)', wholeNumber(1))
    .option('--json', 'print a JSON line for each solution')
    .action(async (file: string, solution: string | undefined, options: object) =>
      (await import('./commands/verify.js')).verify(file, solution, options),
    );
  withExamples(
    verify,
    'arcade sokoban verify solved.sok',
    'arcade sokoban verify levels/1.txt moves.txt',
  );

  addSolveCommand(command);

  const generate = command
    .command('generate')
    .description('make new levels, and print them as a collection')
    .option('--seed <n>', 'repeat a run', seedNumber)
    .option('--count <n>', 'how many levels', wholeNumber(1, 100_000), 1)
    .addOption(
      new Option('--difficulty <name>', 'how hard').choices(DIFFICULTIES).default('medium'),
    )
    .action(async (options: GenerateOptions) =>
      (await import('./commands/generate.js')).generate(options),
    );
  withExamples(generate, 'arcade sokoban generate --difficulty hard --count 20 > new.sok');
}

export const sokoban: Game = {
  id: 'sokoban',
  title: 'Sokoban',
  summary: 'Push every box onto a goal. You cannot pull, so think first.',
  configure,
  open: async (host) => (await import('./rooms/open.js')).open(host),
  preview: drawPreview,
  progress: async (store) => (await import('./play/summary.js')).summarize(store),
};
