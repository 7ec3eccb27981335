/** The command line: a subcommand for each game, and the menu when there is none. */
import { InputError, printError, withExamples, type Game, type Launch } from '#kit';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { reportError } from './report.js';
import { Home } from './settings.js';

const hasTerminal = () =>
  process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

function createProgram(games: readonly Game[], home: Home): Command {
  const program = new Command('arcade')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text) => printError(text.trim().replace('\n', ' ')) });
  withExamples(program, 'arcade', 'arcade sokoban levels/1.txt');

  for (const game of games) {
    const launch: Launch = async (options, modes) => {
      if (!options.plain && hasTerminal()) {
        const { runFullScreen } = await import('./full-screen.js');
        return runFullScreen(games, home, { game, screen: (host) => modes.screen(host) });
      }
      if (!modes.plain) throw new InputError(`${game.title} needs a terminal`);
      const { runPlain } = await import('./plain.js');
      return runPlain(game.id, home, (session) => modes.plain?.(session));
    };
    const command = program.command(game.id).description(game.summary);
    if (game.configure) game.configure(command, launch);
    else command.action(() => launch({}, { screen: (host) => game.open(host) }));
  }
  return program;
}

export async function run(games: readonly Game[], args: readonly string[]): Promise<void> {
  // A reader such as `head` may stop early, and that is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
  });
  const home = new Home();
  try {
    if (args.length > 0) await createProgram(games, home).parseAsync(args, { from: 'user' });
    else if (!hasTerminal()) createProgram(games, home).outputHelp();
    else await (await import('./full-screen.js')).runFullScreen(games, home);
  } catch (error) {
    process.exitCode = reportError(error);
  }
}
