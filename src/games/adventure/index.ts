/** A text adventure engine, and the worlds that come with it. */
import { withExamples, type Game } from '#kit';

export const adventure: Game = {
  id: 'adventure',
  title: 'Adventure',
  summary: 'Explore a world by typing what you want to do.',
  open: () => ({ actions: [], draw: (canvas) => canvas.center(2, 'Use --plain for now') }),

  configure(command, launch) {
    command
      .enablePositionalOptions()
      .argument('[world]', "a shipped world's name, or a YAML file")
      .option('--plain', 'play line by line')
      .action(async (name: string | undefined, options: { plain?: boolean }) => {
        const loaded = await (await import('./commands/load.js')).loadWorld(name);
        await launch(options, {
          screen: (host) => adventure.open(host),
          plain: async (terminal) =>
            (await import('./commands/plain.js')).playPlain(terminal, loaded),
        });
      });
    withExamples(command, 'arcade adventure', 'arcade adventure classic --plain');
  },
};
