import { createRandom } from '#kit';
import { expect, test, vi } from 'vitest';
import { adventure } from '../../src/games/adventure/index.js';
import { maze } from '../../src/games/maze/index.js';
import { sokoban } from '../../src/games/sokoban/index.js';
import { scratch } from '../support/files.js';
import { headless } from '../support/headless.js';
import { NAMED_KEYS } from '../support/keys.js';

const LETTERS = [...'abcdefghijklmnoprstuvwxyzABCEHNRSUYZ0123456789+-=/.,<>[]?'];
const STAYING_KEYS = NAMED_KEYS.filter((key) => !/^f\d|escape/.test(key));
const TEXTS = ['take all. n. x me', 'hint', 'undo', 'rrUULLdd', '3(lr)', '\x1b[2J{/}', '倉🙂', ''];
const SIZES = [
  [80, 24],
  [40, 12],
  [200, 60],
  [1, 1],
  [41, 50],
  [130, 13],
];

// MONKEYS=100 npm test -- monkey makes a longer hunt.
const seeds = Array.from({ length: Number(process.env.MONKEYS ?? 2) }, (_, seed) => seed);

test.each([adventure, sokoban, maze].flatMap((game) => seeds.map((seed) => [game.id, seed, game])))(
  'random keys, clicks, pastes and resizes break no screen of %s (seed %i)',
  async (_, seed, game) => {
    const random = createRandom(seed);
    const home = scratch();
    // Whatever the monkey exports lands in its own folder.
    const cwd = process.cwd();
    process.chdir(home);
    const arcade = await headless([game], { home });
    const anyKey = (keys) => arcade.press(random.pick(keys));
    const moves = [
      ...Array(10).fill(() => anyKey(LETTERS)),
      ...Array(10).fill(() => anyKey(STAYING_KEYS)),
      ...Array(3).fill(() => arcade.click(random.below(90), random.below(26))),
      () => anyKey(['escape', 'f1']),
      () => arcade.press('enter'),
      () => arcade.paste(random.pick(TEXTS)),
      () => arcade.shell.handle({ type: 'scroll', lines: random.pick([-1, 1]) }),
      () => arcade.resize(...random.pick(random(1) < 0.5 ? SIZES : [[80, 24]])),
      () => arcade.wait(random(200)),
    ];
    try {
      for (let step = 0; step < 700; step++) {
        await random.pick(moves)();
        await vi.dynamicImportSettled();
        expect(arcade.screen(), `step ${step}`).not.toMatch(
          /on an error|could not start|undefined|NaN/,
        );
      }
    } finally {
      await arcade.close();
      process.chdir(cwd);
    }
  },
);
