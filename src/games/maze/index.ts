/** Maze: a laboratory for watching, comparing and testing agents. */
import { drawSeed, realNumber, seedNumber, withExamples, type Game } from '#kit';

const FIRST = 'mazes/a.txt';
const load = async (file: string) => (await import('./load.js')).loadMaze(file);
const watch = async (file: string, seed: number, speed: number) =>
  new (await import('./rooms/watch.js')).WatchRoom(file, await load(file), 'random', seed, speed);

export const maze: Game = {
  id: 'maze',
  title: 'Maze',
  summary: 'Watch ten agents search a maze, race them, or walk it yourself.',
  open: () => watch(FIRST, drawSeed(), 100),
  configure(command, launch) {
    withExamples(command, 'arcade maze mazes/a.txt --speed 100')
      .argument('[file]', 'a maze file', FIRST)
      .option('--speed <ms>', 'milliseconds for each step', realNumber(0), 100)
      .option('--seed <n>', 'the seed', seedNumber)
      .option('--plain', 'print the result')
      .action(
        (
          file: string,
          { seed = drawSeed(), speed, plain }: { seed?: number; speed: number; plain?: boolean },
        ) =>
          launch(
            { plain },
            {
              screen: () => watch(file, seed, speed),
              plain: async () =>
                (await import('./commands/plain.js')).playPlain(await load(file), 'random', seed),
            },
          ),
      );
  },
};
