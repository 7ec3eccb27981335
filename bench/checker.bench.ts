/** The checker and hints: on the default game, on worlds beyond plain search, and against plain search. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { agree } from '../test/games/adventure/checker/agreement.js';
import { SOURCES } from '../test/games/adventure/checker/big-worlds.js';
import { TRAPS } from '../test/games/adventure/checker/planted-traps.js';
import { randomWorld } from '../test/games/adventure/checker/random-world.js';
import { MAIN, openPty } from '../test/support/pty.js';
import { arcade, median, ms, option, report, workFolder } from './support.js';

function check(source?: object) {
  const file = join(workFolder, 'world.yaml');
  if (source) writeFileSync(file, stringify(source));
  const began = performance.now();
  const { stdout } = arcade(['adventure', 'check', ...(source ? [file] : []), '--json']);
  return { ...JSON.parse(stdout), took: performance.now() - began };
}

/** Plain play through pipes. Each line gives its reply, and how long that took. */
async function converse() {
  const env = { PATH: process.env.PATH, ARCADE_HOME: workFolder };
  const child = spawn(process.execPath, [MAIN, 'adventure'], { env });
  const reply = async () => {
    let text = '';
    while (!text.endsWith('--> ') && !text.includes('You have won'))
      text += await once(child.stdout, 'data');
    return text;
  };
  await reply();
  const say = async (line: string) => {
    const began = performance.now();
    child.stdin.write(`${line}\n`);
    return { text: await reply(), took: performance.now() - began };
  };
  return { say, end: () => child.stdin.end() };
}

const game = check();
report(
  'check, default game',
  `${game.verdict}, ${ms(game.took)}`,
  'sound, under 10 s',
  game.verdict === 'sound' && game.took < 10_000,
);
const wins = arcade(['adventure'], game.walkthrough.join('\n')).stdout.includes('You have won');
report(
  'its walkthrough, piped',
  `${game.walkthrough.length} commands`,
  'wins, in at least 60',
  wins && game.walkthrough.length >= 60,
);

for (const [name, { plant }] of Object.entries(TRAPS)) {
  const source = parse(readFileSync('worlds/small-change.yaml', 'utf8'));
  plant(source);
  const { verdict, trap, took } = check(source);
  report(
    `planted: ${name}`,
    ms(took),
    `${verdict}, trap of ${trap?.length}`,
    verdict === 'dead-end',
  );
}

const { say, end } = await converse();
const times: number[] = [];
let hasWon = false;
for (let turn = 0; turn < 600 && !hasWon; turn++) {
  // Now and then the player wanders off, and the plan has to be mended.
  if (turn % 15 === 14) for (const line of ['drop all', 'go north']) await say(line);
  const hints = [await say('hint'), await say('hint'), await say('hint')];
  times.push(...hints.map(({ took }) => took));
  const command = /Try: (.+)/.exec(hints[2].text)?.[1];
  hasWon = (await say(command ?? 'yes')).text.includes('You have won');
}
end();
const [first, ...later] = times;
report('first hint, plain play', ms(first), 'under 1 s', first < 1000);
report(
  `slowest of ${later.length} later hints (median ${ms(median(later))})`,
  ms(Math.max(...later)),
  'under 100 ms; they win',
  hasWon && Math.max(...later) < 100,
);

const pty = openPty(['adventure', '--new'], { home: workFolder });
const until = async (text: RegExp) => {
  const began = performance.now();
  while (!text.test(pty.screen())) await new Promise((resolve) => setTimeout(resolve, 2));
  return performance.now() - began;
};
await until(/Exits/i);
pty.child.write('hint\r');
const onScreen = await until(/to be done/);
report('first hint, on screen', ms(onScreen), 'under 1 s', onScreen < 1000);
pty.child.kill('SIGKILL');

for (const [name, source] of Object.entries(SOURCES)) {
  const { verdict, states, took } = check(source());
  report(
    `check, "${name}" among 30 other things`,
    ms(took),
    `${verdict}, ${states} states`,
    verdict === 'sound',
  );
}

const worlds = Number(option('worlds') ?? 0);
let agreed = 0;
for (let seed = 1_000_000; agreed < worlds; seed++) {
  const world = randomWorld(seed, 1 + (seed % 2));
  if (world && (await agree(world, 1000))) agreed++;
}
if (worlds > 0) report('random worlds that agree with plain search', `${agreed}`, 'all', true);
