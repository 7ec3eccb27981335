/** Every action worth trying in a scene: the moves of a plain search. */
import { act, NONE, type Action, type Trigger } from '../world/model.js';
import type { Scene } from '../world/scene.js';
import { shapeOf } from '../world/verbs.js';
import { checkReach } from './perform.js';

/** The objects that the player can see and name: all but passages. */
export function inView(scene: Scene): number[] {
  const { objects } = scene.world;
  const { location } = scene.state;
  const places = [scene.here, ...scene.exits.map((exit) => scene.passage(exit).to)];
  const found = [];
  for (let object = 0; object < objects.length; object++) {
    const holder = location[object];
    // Most of a large world lies in some other place, and is ruled out here.
    const isAway =
      holder === NONE
        ? !places.includes(object)
        : holder !== places[0] && location[holder] === NONE && objects[object].alsoIn.length === 0;
    if (!isAway && objects[object].kind !== 'passage' && scene.canSee(object)) found.push(object);
  }
  return found;
}

/** The actions that a trigger matches, with each "anything" drawn from `objects`. */
export function actionsOf(
  scene: Scene,
  verb: string,
  trigger: Trigger,
  objects: readonly number[],
): Action[] {
  const shape = shapeOf(verb);
  const any = (takes: unknown, optional: unknown) => [
    ...(optional || !takes ? [NONE] : []),
    ...(takes ? objects : []),
  ];
  const topics = trigger.topics ?? (shape.topic ? [NONE, ...scene.world.topics.keys()] : [NONE]);
  return (trigger.objects ?? any(shape.object, shape.alone)).flatMap((object) =>
    (trigger.seconds ?? any(shape.second, !shape.needsSecond)).flatMap((second) =>
      topics.map((topic) => act(verb, object, second, topic)),
    ),
  );
}

/** Includes every action that would change the state or fire a rule, some more than once. */
export function possibleActions(scene: Scene): Action[] {
  const { objects, triggers } = scene.world;
  const seen = inView(scene);
  const held = seen.filter((object) => scene.isHeld(object));
  const actions = [act('wait'), ...scene.exits.map((exit) => act('go', exit))];
  for (const object of held) actions.push(act('drop', object));
  for (const object of seen) {
    const { kind, portable, holds, openable, switchable, key } = objects[object];
    const owner = scene.owner(object);
    if (portable)
      actions.push(owner === NONE ? act('take', object) : act('request', owner, object));
    if (holds || kind === 'person')
      actions.push(...held.map((thing) => act(holds ? 'put' : 'give', thing, object)));
    if (openable) actions.push(act('open', object), act('close', object));
    if (key !== NONE) actions.push(act('lock', object, key), act('unlock', object, key));
    if (switchable) actions.push(act('light', object), act('extinguish', object));
  }
  for (const [verb, list] of Object.entries(triggers)) {
    for (const trigger of list ?? []) actions.push(...actionsOf(scene, verb, trigger, seen));
  }
  return actions.filter((action) => !checkReach(scene, action));
}
