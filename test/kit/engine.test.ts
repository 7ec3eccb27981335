import { Area, createRandom, GameObject, History, Timer } from '#kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

describe('Timer', () => {
  test('runs tasks in the order of their times, however time is stepped', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 30 }), { maxLength: 3 }), (steps) => {
        const timer = new Timer();
        const log = [];
        timer.every(40, () => log.push('tick'));
        timer.after(50, () => timer.after(20, () => log.push('chained')));
        const rest = 100 - steps.reduce((sum, step) => sum + step, 0);
        for (const step of [...steps, rest]) timer.update(step);
        expect(log).toEqual(['tick', 'chained', 'tick']);
      }),
    );
  });

  test('a task can cancel itself, and then nothing is pending', () => {
    const timer = new Timer();
    let runs = 0;
    const task = timer.every(10, () => ++runs === 3 && timer.cancel(task));
    timer.update(1000);
    expect([runs, timer.pending]).toEqual([3, false]);
  });

  test('refuses a period that would never end', () => {
    expect(() => new Timer().every(0, () => {})).toThrow(RangeError);
  });
});

test('an area drops each object when its own timer kills it', () => {
  class Mayfly extends GameObject {
    constructor(lifetime) {
      super(0, 0);
      this.timer.after(lifetime, () => (this.dead = true));
    }
    draw() {}
  }
  const area = new Area();
  const [short, long] = [area.add(new Mayfly(10)), area.add(new Mayfly(30))];
  expect(short.id).not.toBe(long.id);
  area.update(20);
  expect(area.objects).toEqual([long]);
  area.update(10);
  expect(area.objects).toEqual([]);
});

describe('random', () => {
  test('stays within its bounds, given in either order', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer(), fc.integer(), (seed, a, b) => {
        const value = createRandom(seed)(a, b);
        expect(value).toBe(createRandom(seed)(b, a));
        expect(value).toBeGreaterThanOrEqual(Math.min(a, b));
        expect(value).toBeLessThanOrEqual(Math.max(a, b));
        expect(createRandom(seed)(a)).toBe(createRandom(seed)(0, a));
      }),
    );
  });

  test('the first draws of neighbouring seeds are independent', () => {
    const pairs = Array(16).fill(0);
    const first = (seed) => createRandom(seed).below(4);
    for (let seed = 0; seed < 8000; seed++) pairs[4 * first(seed) + first(seed + 1)]++;
    for (const count of pairs) expect(Math.abs(count - 500)).toBeLessThan(90);
  });

  test('a seed keeps its sequence, since players share seeds', () => {
    expect(createRandom(7).shuffle([1, 2, 3, 4, 5, 6, 7, 8]).join('')).toBe('31285674');
  });
});

test('history redoes what was undone, until something new is recorded', () => {
  const history = new History(['a', 'b']);
  expect([history.undo(), history.undo(), history.undo()]).toEqual(['b', 'a', undefined]);
  expect(history.redo()).toBe('a');
  history.record('c');
  expect([history.entries, history.redo()]).toEqual([['a', 'c'], undefined]);
});
