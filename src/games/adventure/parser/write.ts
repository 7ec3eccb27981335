/** An action as the command that a player would type for it. */
import { NONE, type Action } from '../world/model.js';
import { withoutArticle } from '../world/names.js';
import type { Scene } from '../world/scene.js';
import { shapeOf } from '../world/verbs.js';

/** Parses to exactly `action`, in this scene. */
export function commandFor(scene: Scene, { verb, object, second, topic }: Action): string {
  if (verb === 'go') return `go ${scene.passage(object).direction}`;
  const { objects, topics } = scene.world;
  const shape = shapeOf(verb);
  const noun = (index: number) => (index === NONE ? '' : withoutArticle(objects[index].name));
  const rest = shape.topic ? (topics[topic]?.phrases[0] ?? 'nothing') : noun(second);
  const link = verb === 'put' && objects[second].holds === 'on' ? 'on' : shape.link;
  return [shape.command ?? verb, noun(object), rest && link, rest].filter(Boolean).join(' ');
}
