/** Kills the program in mid-play, for the test and the bench of what a save survives. */
import type { Random } from '#kit';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPty } from './pty.js';

const LEVEL = '#######\n#@  $.#\n#######\n';

/**
 * Paces a Sokoban level, is killed, and reopens it, `times` over. For each kill it gives the moves
 * that came back, and the milliseconds of play that did not.
 */
export async function killDuringPlay(home: string, times: number, maxMs: number, random: Random) {
  writeFileSync(join(home, 'level.txt'), LEVEL);
  const results = [];
  let playedAt: number[] = [];
  let killedAt = 0;
  for (let round = 0; round <= times; round++) {
    const pty = openPty(['sokoban', 'level.txt'], { home });
    let shown: RegExpExecArray;
    for (let tries = 0; !(shown = /Moves ([\d,]+)[^]*help/.exec(pty.screen())); tries++) {
      if (tries > 3000) throw new Error(`The level did not open:\n${pty.screen()}`);
      await sleep(10);
    }
    const moves = Number(shown[1].replaceAll(',', ''));
    const damaged = readdirSync(home, { recursive: true }).some((name) =>
      /damaged/.test(`${name}`),
    );
    if (round > 0)
      results.push({ moves, damaged, lostMs: killedAt - (playedAt[moves] ?? killedAt) });

    playedAt = [];
    const end = performance.now() + (round < times ? random(maxMs) : 0);
    for (let move = moves; performance.now() < end; move++) {
      pty.press(move % 2 ? 'left' : 'right');
      playedAt[move] = performance.now();
      await sleep(15);
    }
    pty.child.kill('SIGKILL');
    killedAt = performance.now();
    await pty.exited;
  }
  return results;
}
