/** From a match in the grammar to a reading: which reader each meaning goes to. */
import { describeExits } from '../actions/describe.js';
import { act, NONE } from '../world/model.js';
import { listOf } from '../world/names.js';
import { VERBS } from '../world/verbs.js';
import type { Context } from './context.js';
import {
  readHandOver,
  readOffer,
  readPurchase,
  readRegain,
  readRequest,
  readTrade,
} from './dealing.js';
import { ABOUT_THE_GAME } from './english/commands.js';
import { DETERMINERS } from './english/nouns.js';
import { DIRECTION_WORDS, WAY_NOUNS } from './english/ways.js';
import type { Match } from './grammar.js';
import { readAction, readConverse, readOwnVerb, readPut } from './handling.js';
import { hasRule } from './intent.js';
import { ABSENT, doing, doubted, LOOSE, refusal, reply, type Reading } from './meaning.js';
import { describe, readNouns } from './nouns.js';
import { readGaze, readWhere } from './questions.js';
import { readAsk, readConfide, readSpeak, readTalk } from './speaking.js';
import { spell, type Words } from './tokens.js';
import { exitsBy, readBack, readDirection, readLeaving, readTravel, readWay } from './travel.js';

type Reader = (context: Context, match: Match) => Reading | undefined;

/** "Leave the cave" goes out of it, and "leave the coin" drops it. */
const readLeave: Reader = (context, match) => {
  const { X, P } = match.slots;
  const [reference] = (X && readNouns(context, X)) ?? [];
  const isHere = X ? /^((this|the) )?(here|there)$/.test(X.join(' ')) : true;
  if (!isHere && !reference) return undefined;
  const { scene } = context;
  const isThing =
    reference?.pronoun === 'it'
      ? context.mentions.things.some((object) => scene.isHeld(object))
      : reference?.pronoun;
  const named = [...(reference?.matches ?? []), ...(reference?.elsewhere ?? [])];
  if (isHere || (named.includes(scene.here) && !isThing)) {
    return P ? readTravel(context, P) : readLeaving(context);
  }
  if (named.every((object) => context.isPlace(object)))
    return refusal('You are not there.', ABSENT);
  const drops =
    /^(leav|left|abandon)/.test(match.verb[0]) &&
    !P &&
    !named.every((object) => context.isPerson(object));
  return drops ? readSpare(context, { ...match, meaning: 'leave-behind' }) : undefined;
};

/** "Take the coin to the cave": it is picked up if need be, and then comes the walk. */
const readCarry: Reader = (context, match) => {
  const { X, P = ['out'] } = match.slots;
  const travel = readTravel(context, ['to', ...P]);
  const taking = travel && readAction(context, { ...match, slots: { X } }, ['take']);
  if (travel?.kind === 'reply' && travel.mentions?.length) return undefined;
  if (!travel || taking?.kind !== 'actions') return taking;
  const actions = taking.actions.filter(({ object }) => !context.scene.isHeld(object));
  if (actions.some(({ object }) => object === NONE || !context.object(object).portable))
    return undefined;
  if (actions.length === 0 || (travel.kind !== 'actions' && travel.kind !== 'travel'))
    return travel;
  return { kind: 'actions', actions, then: ['go', 'to', ...P] };
};

const readTake: Reader = (context, match) => {
  const { X, S } = match.slots;
  if (X && S && isLidOf(context, X, S))
    return readAction(context, { ...match, slots: { X: S } }, ['open']);
  const taking = readAction(context, match);
  const mayBeWay = X && !S && match.verb.join(' ') === 'take' && (!taking || taking.doubt);
  return (mayBeWay && readTakenWay(context, X)) || taking;
};

/** A lid is mostly no object, or another word for what it is on. */
function isLidOf(context: Context, lid: Words, holder: Words): boolean {
  const objects = (words: Words) => readNouns(context, words)?.[0].matches ?? [];
  return (
    /^(lid|top|cover|cap|cork|stopper)$/.test(lid.at(-1)!) &&
    objects(lid).every((object) => objects(holder).includes(object))
  );
}

/** "Take the north path" is no taking. */
function readTakenWay(context: Context, words: Words): Reading | undefined {
  const { direction, goal } = readWay(context, words) ?? {};
  const isWay = goal
    ? goal.matches.some((object) => exitsBy(context, object).length > 0)
    : words.some((word) => WAY_NOUNS.has(word));
  return direction && isWay ? doubted(readDirection(context, direction), LOOSE) : undefined;
}

/** "Get the clog with the magnet" is a use of the magnet, if the world has one. */
const readTakeWith: Reader = (context, match) => {
  const { X, Y } = match.slots;
  const using = readAction(context, { ...match, slots: { X: Y, Y: X } }, ['use']);
  return using?.kind === 'actions' && hasRule(context.scene, using.actions[0]) ? using : undefined;
};

/** To look in a mirror is not to search it. */
const readPeek: Reader = (context, match) => {
  const reading = readAction(context, match, ['search']);
  const [action] = reading?.kind === 'actions' ? reading.actions : [];
  const isPlain = action && !context.object(action.object).holds && !hasRule(context.scene, action);
  return isPlain ? readAction(context, match, ['examine']) : reading;
};

/** Bringing one thing to another is a use of it, where a rule says so. */
const readNear: Reader = (context, match) => {
  const ruled = ['put', 'use']
    .map((verb) => readAction(context, match, [verb]))
    .find((each) => each?.kind === 'actions' && hasRule(context.scene, each.actions[0]));
  if (ruled) return ruled;
  return match.meaning === 'put-near'
    ? readPut(context, match, 'near')
    : readAction(context, match, ['use']);
};

/** To empty a box is to take what is in it. */
const readUnpack: Reader = (context, match) => {
  const holder = readNouns(context, match.slots.X!)?.[0].matches.some(
    (object) => context.object(object).holds,
  );
  const reading = holder
    ? readAction(context, { ...match, slots: { X: ['all'], S: match.slots.X } }, ['take'])
    : undefined;
  return reading?.kind === 'actions' ? reading : undefined;
};

/** To keep what one has takes no doing. */
const readKeep: Reader = (context, match) => {
  const held = readAction(context, match, ['drop']);
  const things = held?.kind === 'actions' ? held.actions.map(({ object }) => object) : [];
  if (things.length === 0 || !things.every((thing) => context.scene.isHeld(thing)))
    return readAction(context, match, ['take']);
  return reply(
    `You hold on to ${listOf(things.map((thing) => context.words.the(thing)))}.`,
    ...things,
  );
};

/** "Leave it be" needs nothing done, but what is carried is left behind by dropping it. */
const readSpare: Reader = (context, match) => {
  const [reference] = readNouns(context, match.slots.X!) ?? [];
  const dropping =
    match.meaning === 'leave-behind' ? readAction(context, match, ['drop']) : undefined;
  const isHeld = dropping?.kind === 'actions' && context.scene.isHeld(dropping.actions[0].object);
  if (isHeld || !reference?.matches.length) return dropping;
  return reference.matches.includes(context.scene.here) && !reference.pronoun
    ? readLeaving(context)
    : reply('You leave it be.');
};

/** To explore what is here already, or to go through it, is to search it. */
const readGo: Reader = (context, { verb, slots: { P } }) => {
  const reading = readTravel(context, P);
  // "Move the lever" is no walk.
  if (reading?.kind === 'reply' && /^(mov|return|slip|pop|push|turn|cut|pass)/.test(verb[0]))
    return doubted(reading, LOOSE);
  const isLooking = (/^explor/.test(verb[0]) || P?.[0] === 'through') && reading?.kind === 'reply';
  return isLooking ? doing(act('search', reading.mentions?.[0] ?? context.scene.here)) : reading;
};

/** "Go and see it" is a walk only if it is somewhere else. */
const readVisit: Reader = (context, { slots: { P } }) => {
  const reading = readTravel(context, ['to', ...P!]);
  return reading?.kind === 'actions' || reading?.kind === 'travel' ? reading : undefined;
};

/** "Turn east" and "get up the ladder" are walks only for their directions. */
const readHeading: Reader = (context, { slots: { P } }) => {
  const way = DIRECTION_WORDS.has(DETERMINERS.skip(P!)[0] ?? '') ? readWay(context, P!) : undefined;
  const isWalk = way?.goal
    ? way.goal.matches.some((object) => exitsBy(context, object).length > 0)
    : way && !/^(up|down|in|out)$/.test(P![0]);
  return isWalk ? readTravel(context, P) : undefined;
};

const readClimb: Reader = (context, match) => {
  if (match.slots.P) return readTravel(context, match.slots.P, 'climb');
  const reading = readAction(context, match, ['climb']);
  return reading?.kind === 'actions' && hasRule(context.scene, reading.actions[0])
    ? reading
    : readDirection(context, 'up');
};

const READERS = new Map<string, Reader>(
  Object.entries({
    take: readTake,
    keep: readKeep,
    'take-with': readTakeWith,
    spare: readSpare,
    'leave-behind': readSpare,
    unpack: readUnpack,
    'drop-all': (context, match) =>
      readAction(context, { ...match, slots: { X: ['all'] } }, ['drop']),
    'put-in': (context, match) => readPut(context, match, 'in'),
    'put-on': (context, match) => readPut(context, match, 'on'),
    'put-near': readNear,
    'put-against': readNear,
    'throw-in': (context, match) => readPut(context, match, 'in', ['throw']),
    'rub-on': (context, match) => readConverse(context, match, 'rub'),
    dip: (context, match) => readAction(context, match, ['fill', 'put']),
    give: (context, match) => readOffer(context, match, 'give'),
    show: (context, match) => readOffer(context, match, 'show'),
    request: (context, match) =>
      (/^(give|hand|pass|bring)$/.test(match.verb[0]) ? readRegain : readRequest)(context, match),
    regain: readRegain,
    hand: readHandOver,
    buy: readPurchase,
    trade: readTrade,
    talk: readTalk,
    ask: readAsk,
    speak: readSpeak,
    confide: readConfide,
    peek: readPeek,
    go: readGo,
    heading: readHeading,
    visit: readVisit,
    approach: (context, { slots }) =>
      readNouns(context, slots.X!)?.[0].matches.length ? reply('You are close enough.') : undefined,
    enter: (context, { slots }) => readTravel(context, slots.P, 'enter'),
    climb: readClimb,
    'go-in': (context) => readDirection(context, 'in'),
    'go-out': (context) => readDirection(context, 'out'),
    'go-up': (context, { slots }) => readTravel(context, slots.P, 'climb', 'up'),
    'go-down': (context, { slots }) => readTravel(context, slots.P, 'climb', 'down'),
    leave: readLeave,
    back: readBack,
    carry: readCarry,
    'carry-out': readCarry,
    gaze: readGaze,
    where: readWhere,
    exits: ({ scene }) => reply(describeExits(scene)),
    'search-here': ({ scene }) => doing(act('search', scene.here)),
  } satisfies Record<string, Reader>),
);

const GAME_COMMANDS = new Set(ABOUT_THE_GAME.map(([meaning]) => meaning));

export function readMatch(context: Context, match: Match): Reading | undefined {
  const { meaning, slots } = match;
  if (!GAME_COMMANDS.has(meaning)) {
    // Where there really is a bag, or soil, those words are about that.
    const namesThing = (words?: Words) =>
      words &&
      describe(context, DETERMINERS.skip(words))?.matches.some(
        (object) => context.object(object).kind === 'thing',
      );
    const reading = namesThing(slots.K)
      ? undefined
      : (READERS.get(meaning) ?? readAction)(context, match);
    return reading && namesThing(slots.G) ? doubted(reading, LOOSE) : reading;
  }
  // "Load the cannon" is about a cannon.
  const isNoun = slots.N && /^(the|a|an)$/.test(slots.N[0]);
  if (isNoun) return undefined;
  return {
    kind: 'game',
    command: meaning,
    name: spell(slots.N ?? []),
    doubt: slots.N && /load/.test(match.verb[0]) ? LOOSE : undefined,
  };
}

/** A match in the grammar of the world's own verbs. */
export const readOwnMatch = (context: Context, match: Match): Reading | undefined =>
  VERBS.has(match.meaning) || match.meaning === 'speak'
    ? readMatch(context, match)
    : readOwnVerb(context, match);
