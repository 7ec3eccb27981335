import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/shell/frame-loop.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function startLoop(characters) {
  const scene = { moving: true, update: vi.fn(), draw: vi.fn(() => characters) };
  const loop = new FrameLoop(scene);
  loop.start();
  return { scene, loop };
}

test('no timer runs once nothing moves, and requests share a frame', () => {
  const { scene, loop } = startLoop(10);
  scene.moving = false;
  vi.advanceTimersByTime(1000);
  expect(vi.getTimerCount()).toBe(0);
  scene.draw.mockClear();
  loop.request();
  loop.request();
  vi.runAllTimers();
  expect(scene.draw).toHaveBeenCalledTimes(1);
});

test.each([
  [100, 51],
  [200_000, 6],
])('a second of frames of %i characters draws %i of them, and loses no time', (size, frames) => {
  const { scene } = startLoop(size);
  vi.advanceTimersByTime(1000);
  expect(scene.draw).toHaveBeenCalledTimes(frames);
  expect(scene.update).toHaveBeenCalledTimes(50);
});
