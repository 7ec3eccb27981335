/** Noun phrases: which objects some words could mean, whatever the verb. */
import { NONE, PLAYER, type Status } from '../world/model.js';
import type { Context } from './context.js';
import { POCKETS, THE_GROUND } from './english/fillers.js';
import * as english from './english/nouns.js';
import { DIRECTION_OF } from './english/ways.js';
import { ADJECTIVE, BROAD_ADJECTIVE, BROAD_NOUN, isLink, NOUN } from './lexicon.js';
import type { Words } from './tokens.js';

export interface Reference {
  /** The describing words, as typed. */
  readonly phrase: string;
  /** What they fit among the objects in view, in the world's order. */
  readonly matches: readonly number[];
  /** What they fit elsewhere. */
  readonly elsewhere: readonly number[];
  /** `one` asks if several fit; a number takes any that many. */
  readonly count: 'one' | 'all' | number;
  readonly pronoun?: 'it' | 'them' | 'him' | 'everything';
  /** The noun is in view, but not where the phrase puts it: the words may be about something else. */
  readonly isStrained?: boolean;
  readonly except?: readonly Reference[];
}

const { DETERMINERS, LYING } = english;

/** One reference for each item of a list, or undefined if the words are no noun phrase. */
export function readNouns(context: Context, words: Words): Reference[] | undefined {
  const key = words.join(' ');
  if (!context.references.has(key)) context.references.set(key, readList(context, words));
  return context.references.get(key);
}

function readList(context: Context, words: Words): Reference[] | undefined {
  if (words[0] === ',') return readNouns(context, words.slice(1));
  if (words.at(-1) === ',') return readNouns(context, words.slice(0, -1));
  if (words.length === 0) return undefined;
  const whole = readItem(context, words);
  if (whole?.matches.length) return [whole];

  for (const [before, , after] of english.EXCEPT.split(words)) {
    const [wanted, except] = [readNouns(context, before), readNouns(context, after)];
    if (wanted && except) return wanted.map((reference) => ({ ...reference, except }));
  }
  for (let at = 1; at < words.length; at++) {
    const [length] = words[at] === ',' ? [1] : english.AND.lengthsAt(words, at);
    if (!length) continue;
    const first = readNouns(context, english.BOTH.skip(words.slice(0, at)));
    const rest = first && readNouns(context, english.AND.skip(words.slice(at + length)));
    if (rest) return shareNoun(context, first, rest);
  }
  return whole && [whole];
}

/** In "the silver and gold coins", the noun belongs to both, and the plural to neither. */
function shareNoun(context: Context, first: Reference[], rest: Reference[]): Reference[] {
  const noun = rest.at(-1)!.phrase.split(' ').slice(1).slice(-1);
  const shared = first.map((reference) => {
    const fuller = noun.length > 0 && describe(context, [...reference.phrase.split(' '), ...noun]);
    return fuller && fuller.matches.length > 0
      ? { ...reference, matches: fuller.matches }
      : reference;
  });
  return [...shared, ...rest];
}

function readItem(context: Context, words: Words): Reference | undefined {
  const simple = readSimple(context, words);
  if (simple?.matches.length) return simple;
  return readPossessive(context, words) ?? readQualified(context, words) ?? simple;
}

function readSimple(context: Context, words: Words): Reference | undefined {
  const phrase = words.join(' ');
  const fixed = (
    matches: readonly number[],
    count: Reference['count'],
    pronoun?: Reference['pronoun'],
  ) => ({
    phrase,
    matches,
    elsewhere: [],
    count,
    pronoun,
  });
  if (english.ME.has(words)) return fixed([PLAYER], 'one');
  if (english.HIM.has(words)) return fixed(context.people, 'one', 'him');
  if (english.IT.has(words)) return fixed(context.visible, 'one', 'it');
  if (english.THEM.has(words)) return fixed(context.visible, 'all', 'them');
  if (english.EVERYTHING.has(words))
    return withOwner(context, words, fixed(context.visible, 'all', 'everything'));

  // A name may itself begin with a word such as "second" or "one".
  const literal = describe(context, words) ?? describe(context, DETERMINERS.skip(words));
  if (literal) return withOwner(context, words, literal);
  const quantified =
    readQuantified(context, words) ?? readQuantified(context, DETERMINERS.skip(words));
  return quantified && withOwner(context, words, quantified);
}

/** `3`, `third` and `3rd` as 2; otherwise NONE. */
export function positionOf(word: string, names: readonly string[] = english.ORDINALS): number {
  const digits = names === english.ORDINALS ? /^(\d+)(?:st|nd|rd|th)$/ : /^(\d+)$/;
  return Number(digits.exec(word)?.[1] ?? names.indexOf(word) + 1) - 1;
}

function readQuantified(context: Context, words: Words): Reference | undefined {
  if (words.length < 2) return undefined;
  const rest = (length = 1) => readSimple(context, words.slice(length));
  const counts = [
    [english.EACH, 'all'],
    [english.ANY, 1],
    [english.BOTH, 2],
  ] as const;
  for (const [phrases, count] of counts) {
    const reference = phrases.lengthsAt(words).map(rest).find(Boolean);
    if (reference) return { ...reference, count };
  }
  const [number, position] = [positionOf(words[0], english.NUMBERS), positionOf(words[0])];
  const isOther = english.OTHER.has(words[0]);
  const reference = number >= 0 || position >= 0 || isOther ? rest() : undefined;
  if (!reference) return undefined;
  if (number >= 0) return { ...reference, count: number + 1 };
  if (isOther) {
    const [last] = context.mentions.things;
    const matches = reference.matches.filter((object) => object !== last);
    return {
      ...reference,
      matches,
      pronoun: undefined,
      count: words[0] === 'another' ? 1 : reference.count,
    };
  }
  const matches = reference.pronoun ? [] : reference.matches.slice(position, position + 1);
  return { ...reference, phrase: words.join(' '), matches };
}

/** "My" and "his" narrow a choice where they can: a coin given away is still "my coin". */
function withOwner(context: Context, words: Words, reference: Reference): Reference {
  const { scene } = context;
  const owns = words.includes('my')
    ? (object: number) => scene.isWithin(object, PLAYER)
    : words.some((word) => /^(his|her|their)$/.test(word)) &&
      ((object: number) => scene.owner(object) !== NONE);
  const matches = owns && reference.count === 'one' ? reference.matches.filter(owns) : [];
  return matches.length > 0 && !words.includes('my') ? { ...reference, matches } : reference;
}

const narrowed = (reference: Reference, keep: (object: number) => boolean): Reference => ({
  ...reference,
  matches: reference.matches.filter(keep),
});

function readPossessive(context: Context, words: Words): Reference | undefined {
  const at = words.indexOf("'s");
  const owner = at > 0 ? readNouns(context, words.slice(0, at))?.[0] : undefined;
  const owned = owner && readItem(context, words.slice(at + 1));
  if (!owner || !owned) return undefined;
  return narrowed(owned, (object) =>
    owner.matches.some((holder) => context.scene.isWithin(object, holder)),
  );
}

/** A noun, and then words on where it is: "the coin that is lying on the ground". */
function readQualified(context: Context, words: Words): Reference | undefined {
  for (let at = words.length - 1; at > 0; at--) {
    const reference = readSimple(context, words.slice(0, at));
    const keep =
      reference &&
      (readLeading(context, reference, words.slice(at)) ?? readQualifier(context, words.slice(at)));
    if (!reference || !keep) continue;
    const result = narrowed(reference, keep);
    return result.matches.length > 0
      ? result
      : reference.matches.length > 0
        ? { ...result, phrase: DETERMINERS.skip(words).join(' '), isStrained: true }
        : result;
  }
  return undefined;
}

/** "The door to the north", "the door that leads to the study". */
function readLeading(context: Context, { matches, pronoun }: Reference, words: Words) {
  const [length] = english.LEADING.lengthsAt(words);
  if (!length || pronoun || !matches.some((object) => passagesBy(context, object).length > 0))
    return undefined;
  const where = DETERMINERS.skip(words.slice(length));
  const heading = DIRECTION_OF.get(where.join(' '));
  const places = describe(context, where)?.matches ?? [];
  if (!heading && !places.some((place) => context.isPlace(place) && place !== context.scene.here))
    return undefined;
  return (object: number) =>
    passagesBy(context, object).some(
      ({ direction, to }) => direction === heading || places.includes(to),
    );
}

export function readQualifier(
  context: Context,
  words: Words,
): ((object: number) => boolean) | undefined {
  const { scene } = context;
  const isMine = (object: number) => scene.isWithin(object, PLAYER);
  const isTheirs = (object: number) => scene.owner(object) !== NONE;
  const rest = LYING.skip(words);
  if (rest.length === 0 || english.IN_SIGHT.has(words)) return () => true;
  if (english.CARRIED.has(words)) return isMine;
  const quality = words.slice(0, 2).includes('is') && describe(context, rest);
  if (quality) return (object) => quality.matches.includes(object);
  for (const length of english.GIVEN.lengthsAt(words)) {
    const whom = words.slice(length).filter((word) => !/^(to|earlier|before|from|me)$/.test(word));
    if (whom.length === 0 || readNouns(context, whom)) return isTheirs;
  }
  for (const length of english.CARRIED.lengthsAt(words)) {
    if (
      english.WHERE.lengthsAt(words, length).length > 0 &&
      readQualifier(context, words.slice(length))
    )
      return isMine;
  }

  const within = (holders: Words) => {
    const found = readNouns(context, holders);
    const named =
      found?.[0].pronoun === 'it'
        ? context.mentions.things
        : found?.flatMap(({ matches }) => matches);
    return named && ((object: number) => named.some((holder) => isAt(context, object, holder)));
  };
  for (const length of english.WHERE.lengthsAt(rest)) {
    const place = rest.slice(length);
    const named = within(place);
    if (POCKETS.has(place) && !readNouns(context, place)?.[0].matches.length) return isMine;
    if (THE_GROUND.has(place)) return (object) => scene.holderOf(object) === scene.here;
    if (named) return named;
  }
  for (const length of english.NEAR.lengthsAt(rest)) {
    const landmark = readNouns(context, rest.slice(length));
    if (landmark) return () => landmark[0].matches.length > 0;
  }
  const [has] = english.HAS.lengthsAtEnd(rest);
  return has ? within(rest.slice(0, -has)) : undefined;
}

/** Within the holder or, since that is where hidden things turn up, on the ground by scenery. */
export function isAt(context: Context, object: number, holder: number): boolean {
  const { scene } = context;
  const { kind, holds, portable } = context.object(holder);
  const isBeside = kind === 'thing' && !holds && !portable && scene.holderOf(object) === scene.here;
  return (
    scene.isWithin(object, holder) ||
    (isBeside && object !== holder && !context.object(object).openable)
  );
}

/** The objects that every one of the words fits. */
export function describe(context: Context, typed: Words): Reference | undefined {
  const { lexicon } = context;
  const [phrase, last = ''] = [typed.join(' '), typed.at(-1)];
  const hasStandIn = english.STAND_INS.has(last) && !lexicon.sensesOf(last);
  const isMany = hasStandIn && last.endsWith('s');
  if (hasStandIn && typed.length === 1) {
    const matches = context.visible.filter((object) => context.object(object).kind === 'thing');
    return { phrase, matches, elsewhere: [], count: isMany ? 'all' : 'one' };
  }
  const words = withoutOf(hasStandIn ? typed.slice(0, -1) : typed);
  if (!mayDescribe(context, words)) return undefined;

  const adjectives = words.slice(0, -1);
  const fits = fitsOf(context, adjectives, words.at(-1)!, false);
  let isPlural = false;
  // "The tins" are those, where they are to be had, and not each thing called a tin.
  if (!context.visible.some((object) => fits.get(object) === NOUN)) {
    for (const singular of english.singularsOf(words.at(-1)!)) {
      for (const [object, fit] of fitsOf(context, adjectives, singular, true)) {
        isPlural ||= !fits.has(object) && context.isVisible(object);
        fits.set(object, fits.get(object) ?? fit);
      }
    }
  }
  if (fits.size === 0) return undefined;
  return { phrase, ...strongest(context, fits), count: isMany || isPlural ? 'all' : 'one' };
}

/** A quick way to rule out most runs of words. */
function mayDescribe({ lexicon, visible }: Context, words: Words): boolean {
  if (
    words.length === 0 ||
    isLink(words.at(-1)!) ||
    (isLink(words[0]) && !lexicon.beginsName(words[0]))
  )
    return false;
  const isDescriptive = (word: string) =>
    STATES.has(word) ||
    DIRECTION_OF.has(word) ||
    visible.some((object) => lexicon.describes(object, word));
  return words.every((word) => lexicon.knows(word) || isDescriptive(word));
}

/** By object, how strongly the phrase as a whole fits it. */
function fitsOf(
  context: Context,
  adjectives: Words,
  last: string,
  mustBeNoun: boolean,
): Map<number, number> {
  const isNoun = (strength: number) => strength === NOUN || strength === BROAD_NOUN;
  const fits = new Map<number, number>();
  for (const [object, strength] of context.lexicon.sensesOf(last) ?? []) {
    const all = [
      strength,
      ...adjectives.map((word) => strengthOf(context, object, word, strength)),
    ];
    if (all.includes(0) || (mustBeNoun && !isNoun(strength))) continue;
    // One broad word weakens the whole phrase, and one noun makes it a name.
    const [named, unnamed] = all.some((each) => each < ADJECTIVE)
      ? [BROAD_NOUN, BROAD_ADJECTIVE]
      : [NOUN, ADJECTIVE];
    fits.set(object, all.some(isNoun) ? named : unnamed);
  }
  return fits;
}

function strongest(
  context: Context,
  fits: ReadonlyMap<number, number>,
): Pick<Reference, 'matches' | 'elsewhere'> {
  const fit = (object: number) => fits.get(object)!;
  const most = (objects: number[], score: typeof fit) =>
    objects.reduce((top, object) => Math.max(top, score(object)), 0);
  const inView = context.visible.filter((object) => fits.has(object));
  const away = [...fits.keys()].filter((object) => !context.isVisible(object));
  // A place next door gives way to a thing that is here.
  const rank = (object: number) => fit(object) - Number(context.isPlace(object));
  const [top, topAway] = [most(inView, rank), most(away, fit)];
  // Someone who has met the lantern does not mean the torch by that word.
  const least = away.some((object) => fit(object) === NOUN && context.hasSeen(object))
    ? ADJECTIVE
    : 0;
  return {
    matches: inView.filter((object) => rank(object) === top && fit(object) >= least),
    elsewhere: [
      ...inView.filter((object) => context.isPlace(object) && rank(object) < top),
      ...away.filter((object) => fit(object) >= topAway - 1),
    ],
  };
}

const STATES = new Map<string, [Status, boolean]>([
  ['open', ['open', true]],
  ['closed', ['open', false]],
  ['shut', ['open', false]],
  ['locked', ['locked', true]],
  ['unlocked', ['locked', false]],
  ['lit', ['lit', true]],
  ['unlit', ['lit', false]],
]);

/** The exits from here that go by this object. */
const passagesBy = ({ scene }: Context, object: number) =>
  scene.exits.map((exit) => scene.passage(exit)).filter(({ via }) => via === object);

/** "The locked door" and "the north door" are true of some door just now. */
function isSo(context: Context, object: number, word: string): boolean {
  const [status, on] = STATES.get(word) ?? [];
  if (status)
    return (
      context.object(object)[status === 'lit' ? 'switchable' : 'openable'] &&
      context.scene.is(object, status) === on
    );
  return (
    /^(north|south|east|west)/.test(word) &&
    passagesBy(context, object).some(({ direction }) => direction === DIRECTION_OF.get(word))
  );
}

function strengthOf(context: Context, object: number, word: string, nounStrength: number): number {
  const { lexicon } = context;
  const forms = [word, ...english.singularsOf(word)];
  const strength = Math.max(...forms.map((form) => lexicon.sensesOf(form)?.get(object) ?? 0));
  if (strength > 0) return strength;
  if (context.isVisible(object) && isSo(context, object, word)) return ADJECTIVE;
  return nounStrength === NOUN && context.isVisible(object) && lexicon.describes(object, word)
    ? ADJECTIVE
    : 0;
}

/** "A piece of silver" and "the coin made of silver" have no more to them than their other words. */
const withoutOf = (words: Words): Words =>
  words.filter((word, index) => {
    const joins =
      word === 'of' || (word === 'made' && words[index + 1] === 'of') || /^colou?red$/.test(word);
    return !(joins && index > 0 && index < words.length - 1);
  });
