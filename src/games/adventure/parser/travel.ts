/** Readings of going somewhere: by direction, by name, by a door or a stair, out and back. */
import { ways } from '../actions/describe.js';
import { act, NONE, PLAYER, type Direction } from '../world/model.js';
import { listOf } from '../world/names.js';
import type { Context } from './context.js';
import {
  ALONG,
  BACKWARDS,
  DIRECTION_OF,
  DIRECTION_WORDS,
  THE_START,
  WAY_NOUNS,
} from './english/ways.js';
import { hasRule } from './intent.js';
import {
  ABSENT,
  doing,
  doubted,
  LOOSE,
  question,
  refusal,
  reply,
  type Reading,
} from './meaning.js';
import { readNouns, type Reference } from './nouns.js';
import { favoured, which } from './select.js';
import { spell, type Words } from './tokens.js';

const CLOSE_ENOUGH = "You can't get much closer than this.";

const going = (exit: number) => doing(act('go', exit));

/** The exits that lead to this place, or go by this thing. */
export const exitsBy = ({ scene }: Context, object: number): number[] =>
  scene.exits.filter((exit) => [scene.passage(exit).to, scene.passage(exit).via].includes(object));

export function whichWay({ scene }: Context, exits: readonly number[] = ways(scene)): Reading {
  if (exits.length === 0) return refusal('There is no obvious way out.');
  const directions = exits.map((exit) => scene.passage(exit).direction);
  return question(`Which way: ${listOf(directions, 'or')}?`, { link: 'go' });
}

export function readDirection(context: Context, direction: Direction): Reading {
  const { scene } = context;
  const exit = scene.exits.find((each) => scene.passage(each).direction === direction);
  if (exit !== undefined) return going(exit);
  const open = ways(scene);
  const isOpposite = open.some((each) => /^(in|out)$/.test(scene.passage(each).direction));
  if (direction === 'out' && !isOpposite) return readLeaving(context);
  if (direction === 'in' && !isOpposite) {
    const doors = open.filter((each) => {
      const { via, to } = scene.passage(each);
      return via !== NONE && context.object(via).openable && to !== context.knowledge.previousPlace;
    });
    if (doors.length === 1) return going(doors[0]);
  }
  const directions = open.map((each) => scene.passage(each).direction);
  return refusal(
    `You can't go that way.${open.length > 0 ? ` You can go ${listOf(directions, 'or')}.` : ''}`,
  );
}

export function readLeaving(context: Context): Reading {
  const exits = favoured(ways(context.scene), [
    (exit) => context.scene.passage(exit).direction === 'out',
  ]);
  return exits.length === 1 ? going(exits[0]) : whichWay(context);
}

export function readBack(context: Context): Reading {
  const place = context.knowledge.previousPlace;
  return place === NONE ? refusal('You have not been anywhere else yet.') : toPlace(context, place);
}

function toPlace(context: Context, place: number): Reading {
  if (place === context.scene.here) return reply(CLOSE_ENOUGH);
  const { scene } = context;
  const [exit] = favoured(exitsBy(context, place), [(each) => scene.holds(scene.passage(each).if)]);
  return exit === undefined ? { kind: 'travel', place } : going(exit);
}

interface Way {
  readonly direction?: Direction;
  readonly goal?: Reference;
  /** Some word such as "to" came before the goal. */
  readonly isLed: boolean;
}

const isCompass = (direction?: Direction) => /^(north|south|east|west)/.test(direction ?? '');

/** Takes the directions and little words from both ends, and leaves at most a noun. */
export function readWay(
  context: Context,
  words: Words,
  direction?: Direction,
  isLed = false,
): Way | undefined {
  if (words.length === 0) return { direction, isLed };
  const [goal, ...more] = readNouns(context, words) ?? [];
  const named = goal && more.length === 0 ? { direction, goal, isLed } : undefined;
  if (named?.goal.matches.length && !DIRECTION_WORDS.has(words)) return named;
  const [rest, next] = peel(words, direction) ?? [];
  const way = rest && readWay(context, rest, next, true);
  return way && (!named || way.direction || way.goal?.matches.length) ? way : named;
}

/** The words less one phrase at an end, and the direction as it then stands. */
function peel(words: Words, direction?: Direction): [Words, Direction | undefined] | undefined {
  const turning = (taken: Words, rest: Words): ReturnType<typeof peel> => {
    const next = DIRECTION_OF.get(taken.join(' '));
    // In "down to the north" the compass has the last word, but it cannot point two ways.
    if (!isCompass(direction)) return [rest, next];
    return isCompass(next) && next !== direction ? undefined : [rest, direction];
  };
  const [along = 0] = ALONG.lengthsAt(words);
  const [heading = 0] = DIRECTION_WORDS.lengthsAt(words);
  if (along > 0 && along >= heading) return [words.slice(along), direction];
  if (heading > 0) return turning(words.slice(0, heading), words.slice(heading));
  if (WAY_NOUNS.has(words[0]))
    return [
      words.slice(words[1] === 'of' ? 2 : 1),
      direction ?? (words[0] === 'exit' ? 'out' : undefined),
    ];

  const [last, [ending]] = [words.at(-1)!, DIRECTION_WORDS.lengthsAtEnd(words)];
  if (ending) return turning(words.slice(-ending), words.slice(0, -ending));
  const isLittle =
    (ALONG.has(last) && !/^(and|on)$/.test(last)) || WAY_NOUNS.has(last) || last === "'s";
  return isLittle ? [words.slice(0, -1), direction] : undefined;
}

/** `verb` is the action to fall back on, for a thing that is no way to anywhere. */
export function readTravel(
  context: Context,
  words: Words | undefined,
  verb = 'go',
  heading?: Direction,
): Reading | undefined {
  if (!words) return heading ? readDirection(context, heading) : whichWay(context);
  if (BACKWARDS.has(words)) return readBack(context);
  if (THE_START.has(words)) return toPlace(context, context.object(PLAYER).start);
  if (/^(back |over |in )?(to )?there$/.test(words.join(' ')) && context.mentions.place !== NONE) {
    return toPlace(context, context.mentions.place);
  }
  const [, somewhere] =
    /^(?:back |over )?to where (.+) (?:is|are|was)(?: \w+ing)?$/.exec(words.join(' ')) ?? [];
  const way =
    readWay(context, somewhere ? ['to', ...somewhere.split(' ')] : words, heading) ??
    readTwoLegs(context, words);
  if (!way) return undefined;
  if (words[0] === 'past' && way.goal?.matches.every((object) => context.isPerson(object))) {
    const { scene, knowledge } = context;
    const onward = favoured(ways(scene), [
      (exit) => scene.passage(exit).to !== knowledge.previousPlace,
    ]);
    if (way.goal.matches.length > 0 && !way.direction)
      return onward.length === 1 ? going(onward[0]) : whichWay(context);
  }
  if (way.goal) return readGoal(context, way, way.goal, verb);
  if (way.direction) return readDirection(context, way.direction);
  const exits = ways(context.scene);
  return exits.length === 1 && !words.includes('the')
    ? doubted(going(exits[0]), LOOSE)
    : doubted(whichWay(context), ABSENT);
}

/** "Through the door into the hall": the goal is the last of them. */
function readTwoLegs(context: Context, words: Words): Way | undefined {
  for (let at = 1; at < words.length - 1; at++) {
    if (!/^(to|into|toward|through|via|by|using|past)$/.test(words[at])) continue;
    const [first, second] = [
      readWay(context, words.slice(0, at)),
      readWay(context, words.slice(at)),
    ];
    if (first?.goal && second?.goal) return /^(to|into|toward)$/.test(words[at]) ? second : first;
  }
  return undefined;
}

function readGoal(
  context: Context,
  { direction, isLed }: Way,
  goal: Reference,
  verb: string,
): Reading | undefined {
  const { scene, mentions } = context;
  if (goal.pronoun === 'everything' || goal.pronoun === 'them') return undefined;
  const recent = [mentions.place, ...mentions.things, mentions.person].filter((object) =>
    goal.matches.includes(object),
  );
  const inView =
    context.answers.get(goal.phrase) ??
    (goal.pronoun === 'it' && recent.length > 0 ? recent : goal.matches);
  const known = goal.elsewhere.filter((object) => context.hasSeen(object) || scene.canSee(object));

  const own = inView
    .map((object) => act(verb, object))
    .find((action) => verb !== 'go' && hasRule(scene, action));
  if (own) return doing(own);
  const exits = favoured(
    [...inView, ...known].flatMap((object) => exitsBy(context, object)),
    [(exit) => scene.passage(exit).direction === direction],
  );
  const targets = new Set(exits.map((exit) => scene.passage(exit).to));
  const isHere = inView.includes(scene.here) && !goal.pronoun;
  if (isHere && (targets.size !== 1 || context.lexicon.names[scene.here].endsWith(goal.phrase))) {
    return direction && !/^(in|out)$/.test(direction)
      ? readDirection(context, direction)
      : reply(CLOSE_ENOUGH);
  }
  if (targets.size === 1)
    return going(favoured(exits, [(exit) => scene.holds(scene.passage(exit).if)])[0]);
  if (targets.size > 1) {
    const among = inView.filter((object) => exitsBy(context, object).length > 0);
    return among.length > 1 ? which(context, goal.phrase, among) : whichWay(context, exits);
  }

  const places = (context.answers.get(goal.phrase) ?? known).filter((object) =>
    context.isPlace(object),
  );
  const exact = favoured(places, [(place) => context.lexicon.names[place] === goal.phrase]);
  if (exact.length > 0)
    return exact.length > 1 ? which(context, goal.phrase, exact) : toPlace(context, exact[0]);
  if (inView.length > 0) return readThingHere(context, { direction, isLed }, inView[0], verb);
  const homes = new Set(
    known.map((object) => placeOf(context, object)).filter((place) => context.hasSeen(place)),
  );
  if (isLed && homes.size === 1 && !homes.has(scene.here)) return toPlace(context, [...homes][0]);
  return refusal(`You don't see any ${spell(goal.phrase.split(' '))} here.`, ABSENT);
}

/** Going to, into or up something that is here, and is no way to anywhere. */
function readThingHere(
  context: Context,
  { direction, isLed }: Way,
  thing: number,
  verb: string,
): Reading {
  const { scene } = context;
  const implied =
    direction === 'up' || direction === 'down' ? 'climb' : isLed ? 'enter' : undefined;
  const action = act(verb === 'go' && implied ? implied : verb, thing);
  if (action.verb !== 'go' && hasRule(scene, action)) return doing(action);
  // "Down the slope" is down, if the slope is only scenery.
  const isLandscape = !context.isPerson(thing) && !context.object(thing).portable;
  const exit = scene.exits.find((each) => scene.passage(each).direction === direction);
  if (isLandscape && exit !== undefined) return going(exit);
  return verb === 'go' ? reply(CLOSE_ENOUGH, thing) : doing(action);
}

/** The place that an object is in, at any depth. For one out of play, no place. */
export function placeOf({ scene }: Context, object: number): number {
  while (scene.holderOf(object) !== NONE) object = scene.holderOf(object);
  return scene.world.objects[object].kind === 'place' ? object : NONE;
}
