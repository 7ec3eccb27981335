// What kill -9 costs a player. Its lanes mostly sleep, so they can share the machine.
import { createRandom } from '#kit';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { killDuringPlay } from '../test/support/kill.js';
import { ms, report, workFolder } from './support.js';

const LANES = 5;
const lane = (_, seed: number) =>
  killDuringPlay(mkdtempSync(join(workFolder, 'home-')), 200 / LANES, 2000, createRandom(seed));
const results = (await Promise.all(Array.from({ length: LANES }, lane))).flat();

const damaged = results.filter((result) => result.damaged).length;
const worst = Math.max(...results.map((result) => result.lostMs));
report(`saves damaged by ${results.length} kills`, String(damaged), 'none', damaged === 0);
report('the most play lost to one kill', ms(worst), 'under 1000 ms', worst < 1000);
