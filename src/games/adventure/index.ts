/** A text adventure engine, and the worlds that come with it. */
import { withExamples, type Game, type Host } from '#kit';
import { addCheckCommand } from './commands/check-command.js';
import { progressIn } from './commands/progress.js';
import { drawPreview } from './rooms/preview.js';

const load = async (name?: string) => (await import('./commands/load.js')).loadWorld(name);

async function openStory(host: Host, name?: string, isNew = false) {
  const [{ StoryRoom }, loaded] = await Promise.all([import('./rooms/story.js'), load(name)]);
  return new StoryRoom(host, loaded, isNew);
}

export const adventure: Game = {
  id: 'adventure',
  title: 'Adventure',
  summary: 'Explore by saying what you will do.',
  open: openStory,
  preview: drawPreview,
  progress: (store) => progressIn(store).value.line,

  configure(command, launch) {
    command
      .enablePositionalOptions()
      .argument('[world]', "a shipped world's name, or a YAML file")
      .option('--new', 'start again; the game in progress is saved as "previous"')
      .option('--plain', 'play line by line')
      .action((name: string | undefined, options: { new?: boolean; plain?: boolean }) =>
        launch(options, {
          screen: (host) => openStory(host, name, options.new),
          async plain(terminal) {
            const { playPlain } = await import('./commands/plain.js');
            return playPlain(terminal, await load(name), options.new);
          },
        }),
      );
    withExamples(
      command,
      'arcade adventure',
      'arcade adventure classic --plain',
      'arcade adventure my-world.yaml --new',
    );
    addCheckCommand(command);
  },
};
