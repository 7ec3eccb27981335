/** The board's keys, in groups. A group is empty while it does not apply. */
import { moveAction, type Action, type Host } from '#kit';
import type { Attempt } from '../play/attempt.js';
import type { Driver } from './driver.js';
import { SHOW } from './playback.js';

export function action(keys: string, label: string, run: Action['run'], help?: string): Action {
  return { keys: keys.split(' '), label, help, run };
}

export function hidden(keys: string, label: string, run: Action['run']): Action {
  return { ...action(keys, label, run), helpOnly: true };
}

export function playbackActions(driver: Driver): Action[] {
  if (!driver.showing) return [];
  const speed = action('+ = -', 'speed', (key) => driver.playback.changeSpeed(key !== '-'));
  return [
    action('space escape', 'pause', () => driver.settle()),
    { ...speed, keysLabel: '+-' },
    action('enter', 'skip to the end', () => driver.update(Infinity)),
  ];
}

export function pointingActions(driver: Driver): Action[] {
  const { pointer } = driver;
  const { cursor, picked } = pointer;
  const drop = picked ? [action('escape', 'drop box', () => (pointer.picked = undefined))] : [];
  if (cursor === undefined) return drop;
  return [
    moveAction('cursor', (direction) => pointer.moveCursor(direction)),
    action('enter space', picked ? 'push' : 'pick', () => driver.point([cursor])),
    action('tab shift-tab', picked ? 'goal' : 'box', (key) => jump(driver, key)),
    ...drop,
    action('escape c', 'leave', () => (pointer.cursor = undefined)),
  ];
}

function jump(driver: Driver, key: string): void {
  driver.settle();
  driver.pointer.jumpCursor(key === 'tab' ? 1 : -1);
}

export function basicActions(driver: Driver, attempt: Attempt): Action[] {
  const safety = () => driver.change(() => attempt.undoToSafety());
  const canGoBack = attempt.lostBoxes.length > 0 && attempt.pushes > 0;
  const move = moveAction('move', (direction) => driver.change(() => attempt.move(direction)));
  return [
    ...(canGoBack ? [action('b', 'back to safety', safety)] : []),
    { ...move, helpOnly: attempt.finished },
    action('u backspace', 'undo', () => driver.change(() => attempt.undo())),
    action('r', 'restart', () => driver.change(() => attempt.restart()), 'restart (can be undone)'),
  ];
}

export function furtherActions(driver: Driver, attempt: Attempt): Action[] {
  const showCursor = () => {
    driver.settle();
    driver.pointer.cursor = attempt.position.player;
  };
  return [
    action('y', 'redo', () => driver.change(() => attempt.redo())),
    hidden('U', 'undo a push', () => driver.change(() => attempt.undoPush())),
    hidden('Y', 'redo a push', () => driver.change(() => attempt.redoPush())),
    hidden('space', 'play all that was undone', () => driver.resume(SHOW)),
    action('c', 'cursor', showCursor, 'point with a cursor'),
    hidden('tab shift-tab', 'point at the next box', (key) => jump(driver, key)),
  ];
}

export function transferActions(host: Host, driver: Driver): Action[] {
  const run = (name: 'watch' | 'copyMoves' | 'saveMoves' | 'typeMoves') => async () => {
    driver.settle();
    return (await import('./transfer.js'))[name](host, driver);
  };
  return [
    action('v', 'replay', run('watch'), 'replay a solution'),
    action('e', 'export', run('copyMoves'), 'copy the moves so far'),
    hidden('E', 'save the moves in a file', run('saveMoves')),
    hidden('m', 'type moves in LURD', run('typeMoves')),
  ];
}
