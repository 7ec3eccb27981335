/** The obvious steps before an action: picking up what it needs, unlocking and opening. */
import { checkReach, perform } from '../actions/perform.js';
import { insteadRule } from '../actions/rules.js';
import { act, NONE, type Action } from '../world/model.js';
import type { Scene } from '../world/scene.js';
import { shapeOf } from '../world/verbs.js';

const MAX_STEPS = 4;

function nextStep(scene: Scene, action: Action): Action | undefined {
  const { verb, object, second } = action;
  const { objects } = scene.world;
  const shape = shapeOf(verb);
  const wanted = [
    shape.object === 'held' && verb !== 'drop' ? object : NONE,
    shape.second === 'held' ? second : NONE,
  ];
  const loose = wanted.find(
    (thing) => thing !== NONE && objects[thing].portable && !scene.isHeld(thing),
  );
  if (loose !== undefined) return act('take', loose);
  if (checkReach(scene, action) || insteadRule(scene, action) !== NONE) return undefined;

  const door =
    verb === 'go'
      ? scene.passage(object).via
      : verb === 'put'
        ? second
        : verb === 'open'
          ? object
          : NONE;
  if (door === NONE || scene.is(door, 'open')) return undefined;
  const { key } = objects[door];
  if (scene.is(door, 'locked') && key !== NONE && scene.isHeld(key))
    return act('unlock', door, key);
  return verb === 'open' ? undefined : act('open', door);
}

/**
 * The actions to perform for `action`, which ends with it if they lead to it. If they do not, it is
 * only the one that is refused, so that a command that fails changes nothing.
 */
export function prepare(scene: Scene, action: Action): Action[] {
  if (scene.world.style === 'classic' || !nextStep(scene, action)) return [action];
  const trial = scene.copy();
  const steps: Action[] = [];
  for (
    let step = nextStep(trial, action);
    step && steps.length < MAX_STEPS;
    step = nextStep(trial, action)
  ) {
    if (!perform(trial, step)) return [steps.length === 0 ? step : action];
    if (trial.state.ending !== 'playing') return [action];
    steps.push(step);
  }
  return perform(trial, action) ? [...steps, action] : [action];
}
