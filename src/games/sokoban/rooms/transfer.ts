/** Moves into and out of a game: pasted, stored with the level, or exported. */
import { InputError, plural, truncate, writeText, type Host } from '#kit';
import { existsSync } from 'node:fs';
import { recordingsOf } from '../commands/solution-files.js';
import type { Recording } from '../formats/collection.js';
import { readMoves, readSolutions } from '../formats/moves.js';
import type { Attempt } from '../play/attempt.js';
import type { Game } from '../play/game.js';
import { describeFailure, directionOf, replay } from '../rules/lurd.js';
import { levelAt } from '../rules/position.js';
import type { Driver } from './driver.js';
import { expandHome } from './paths.js';
import { PASTE } from './playback.js';
import { ReplayRoom, type Reel } from './replay.js';

/** Pasted moves go on from here, unless they make more sense from the start. */
export function playText(text: string, attempt: Attempt, driver: Driver): void {
  driver.settle();
  const { lurd } = readMoves(readSolutions(text, 'paste')[0]);
  const here = replay(levelAt(attempt.level, attempt.position), lurd);
  const afresh = replay(attempt.level, lurd);
  const restart = attempt.finished || (!here.solves && (afresh.solves || Boolean(here.illegal)));
  const result = restart ? afresh : here;
  if (result.illegal) {
    const reason = describeFailure(here.illegal ? here : afresh, lurd);
    throw new InputError(`Nothing was played: ${reason}.`);
  }
  if (restart) driver.change(() => attempt.restart());
  driver.play(lurd, PASTE);
}

/** The player's best solutions, then those of the level's file that can be read. */
function reelsOf({ solutions }: Game, recordings: readonly Recording[]): Reel[] {
  const { fewestMoves, fewestPushes } = solutions;
  const own = [
    { title: 'Your fewest moves', lurd: fewestMoves },
    { title: 'Your fewest pushes', lurd: fewestPushes === fewestMoves ? '' : fewestPushes },
  ];
  const stored = recordings.map((recording) => {
    try {
      const { lurd, made } = readMoves(recording);
      return { title: recording.title || 'Solution', lurd: lurd.slice(0, made) };
    } catch (error) {
      if (error instanceof InputError) return { title: '' };
      throw error;
    }
  });
  return [...own, ...stored].filter((reel): reel is Reel => 'lurd' in reel && Boolean(reel.lurd));
}

export async function watch(host: Host, game: Game, driver: Driver): Promise<void> {
  const { course, entry } = game;
  const reels = reelsOf(
    game,
    course.collection ? await recordingsOf(course.collection, entry) : [],
  );
  if (reels.length === 0) return host.notify('This level has no solution to replay yet.');
  const takeOver = (lurd: string) => {
    host.back();
    driver.change((attempt) => {
      attempt.restart();
      for (const letter of lurd) attempt.move(directionOf(letter));
    });
  };
  host.push(new ReplayRoom(entry.level, reels, takeOver));
}

export function copyMoves(host: Host, { lurd }: Attempt): void {
  if (!lurd) return host.notify('There are no moves to export yet.');
  host.copy(lurd);
  host.notify(`Copied ${plural(lurd.length, 'move')} (E saves a file): ${truncate(lurd, 400)}`);
}

export async function saveMoves(host: Host, { lurd }: Attempt): Promise<void> {
  if (!lurd) return host.notify('There are no moves to export yet.');
  const name = (await host.ask('Save the moves as:', 'moves.sol'))?.trim();
  if (!name) return;
  const path = expandHome(name);
  if (existsSync(path) && !/^y/i.test((await host.ask(`Replace ${name}? (y/n)`)) ?? '')) return;
  writeText(path, `${lurd}\n`);
  host.notify(`Saved ${plural(lurd.length, 'move')} in ${name}.`, 'success');
}
