/** Where the first command of a line ends. "And" and commas part commands as well as nouns. */
import { readAddress, readClause } from './clause.js';
import type { Context } from './context.js';
import { ATTRIBUTIONS, CHAIN_WORDS, GESTURES, OPENERS, REASONS } from './english/fillers.js';
import { AND } from './english/nouns.js';
import { DIRECTION_WORDS } from './english/ways.js';
import { english } from './grammars.js';
import { readNouns } from './nouns.js';
import { isIdleTalk, isRefusal } from './remarks.js';
import { isQuote, type Words } from './tokens.js';
import { isFiller, starts, withoutManner } from './trim.js';
import { corrections, isKnown } from './typos.js';
import { isSound, understand } from './understand.js';

/** No command needs more words than this, and reading takes longer the more there are. */
export const MAX_CLAUSE = 40;

export type Split = [clause: Words, rest: Words];

const isJoint = (word: string) => word === ',' || word === 'and' || word === 'but';

function firstSentence(words: Words): Split {
  for (let at = 0; at < words.length; at++) {
    const [length] =
      words[at] === '.'
        ? [1]
        : at > 0 && at < words.length - 1
          ? CHAIN_WORDS.lengthsAt(words, at)
          : [];
    if (!length) continue;
    let end = at;
    while (end > 0 && isJoint(words[end - 1])) end--;
    return [words.slice(0, end), words.slice(at + length)];
  }
  return [words, []];
}

function beginsCommand(context: Context, typed: Words): boolean {
  const words = withoutManner(context, typed.slice(0, MAX_CLAUSE));
  const end = words.findIndex((word, at) => at > 0 && isJoint(word));
  const next = end < 0 ? words : words.slice(0, end);
  // In "take the rope and light", the light is a thing.
  if (readNouns(context, next)?.[0].matches.length && !DIRECTION_WORDS.has(next)) return false;
  const isVerb = (word: string) => english.isVerb(word) || context.lexicon.verbs.isVerb(word);
  return starts(next).some((start) => {
    const word = next[start];
    if (word === undefined) return false;
    if (!isKnown(context, word))
      return corrections(context, word).some(([fixed]) => isVerb(fixed)) && next.length > 1;
    return (
      (isVerb(word) && !/^(a|t|m)$/.test(word)) ||
      DIRECTION_WORDS.has(next.slice(start)) ||
      (/^(into|not)$/.test(word) && start > 0)
    );
  });
}

export function firstCommand(context: Context, words: Words): Split {
  const [sentence, later] = firstSentence(words);
  const reordered = sentence.length <= MAX_CLAUSE && inOrderOfTime(context, sentence);
  if (reordered) return firstCommand(context, [...reordered, '.', ...later]);
  const followedBy = (rest: Words): Words => (later.length > 0 ? [...rest, '.', ...later] : rest);
  if (sentence.length <= MAX_CLAUSE) {
    const address = readAddress(context, withoutManner(context, sentence));
    if (address && (!address.doubt || sentence.filter(isJoint).length === 1) && !isFiller(sentence))
      return [sentence, later];
  }

  for (let at = 1; at < Math.min(sentence.length - 1, MAX_CLAUSE); at++) {
    const isReason =
      REASONS.lengthsAt(sentence, at).length > 0 && !isIdleTalk(context, sentence.slice(0, at));
    if (isReason && !sentence.slice(at + 1).includes(',')) break;
    const [head, tail] = [sentence.slice(0, at), sentence.slice(at + 1)];
    const isPurpose = sentence[at] === 'to' && english.isVerb(tail[0]) && !isFiller(head);
    const isResult = sentence[at] === 'so' && isIdleTalk(context, head) && !isFiller(head);
    if (isResult) return [head, followedBy(tail)];
    if (!isJoint(sentence[at]) && !isPurpose) continue;
    // "Don't take it and leave" may forbid both.
    if (
      isRefusal(head) &&
      head.some((word) => /^(not|never|no)$/.test(word)) &&
      (isPurpose || sentence[at] === 'and')
    )
      continue;
    if (head.at(-1) === 'go' && sentence[at] === 'and' && isFiller(head)) continue;
    if (sentence[at] === ',' && /^(with|using)$/.test(head[0]) && !head.includes(',')) continue;
    if (isQuote(head.at(-1)!) && ATTRIBUTIONS.lengthsAt(tail).length > 0) continue;
    if (isPurpose) {
      // "Go to the cave to get the coin" is two commands, but "ask him to give it back" is one.
      const isWhole = () => isSound(readClause(context, sentence.slice(0, MAX_CLAUSE)));
      if (!beginsCommand(context, tail) || isWhole()) continue;
      const first = readClause(context, head);
      if (isIdleTalk(context, head) || (isSound(first) && first.kind !== 'question'))
        return [head, followedBy(tail)];
    } else if (beginsCommand(context, tail)) {
      if (
        sentence[at] === 'but' &&
        /^(leave|keep)/.test(tail[0]) &&
        head.some((word) => /^(all|everything)$/.test(word))
      )
        return [[...head, 'except', ...tail.slice(1)], later];
      return [sharingObject(context, head, tail), followedBy(tail)];
    } else if (
      sentence[at] === ',' &&
      !isFiller(tail) &&
      !readNouns(context, tail) &&
      isIdleTalk(context, tail) &&
      !isSound(readClause(context, sentence.slice(0, MAX_CLAUSE)))
    ) {
      return [head, followedBy(tail)];
    } else if (isGapped(context, head, tail, sentence)) return [head, followedBy(tail)];
  }
  return [sentence, later];
}

/** "Before leaving, take the coin" and "leave after taking the coin", as two sentences in order. */
function inOrderOfTime(context: Context, words: Words): Words | undefined {
  const at = words.findIndex((word) => /^(before|after|having)$/.test(word));
  if (at < 0) return undefined;
  const leads = starts(words).includes(at);
  const comma = words.indexOf(',', at);
  const [main, other] = leads
    ? [words.slice(comma + 1), words.slice(at + 1, comma)]
    : [words.slice(0, at), words.slice(at + 1)];
  const verb = /^(i|we|you)$/.test(other[0]) ? other.slice(1) : other;
  // "Before I go" and "before I forget" are only manners of speaking.
  if (
    (leads && comma < 0) ||
    verb.length < 2 ||
    !english.isVerb(verb[0]) ||
    !beginsCommand(context, verb)
  )
    return undefined;
  return words[at] === 'before' ? [...main, '.', ...other] : [...other, '.', ...main];
}

/** In "unlock and open the door", the first verb borrows the second's object. */
function sharingObject(context: Context, head: Words, tail: Words): Words {
  if (head.length > 2 || !english.isVerb(head[0]) || OPENERS.has(head) || GESTURES.has(head))
    return head;
  const alone = readClause(context, head);
  if (alone && alone.kind !== 'question' && !(alone.kind === 'actions' && alone.note)) return head;
  const [next] = firstSentence(tail.map((word) => (isJoint(word) ? '.' : word)));
  const borrowed = [1, 2]
    .map((skip) => [...head, ...next.slice(skip)])
    .find((words) => words.length > head.length && isSound(readClause(context, words)));
  return borrowed ?? head;
}

/** "Put the key in the box and the coin in the bag": the verb carries over. */
function isGapped(context: Context, head: Words, tail: Words, sentence: Words): boolean {
  if (
    sentence.length > MAX_CLAUSE ||
    isSound(
      understand(context, sentence).meaning.kind === 'refusal'
        ? undefined
        : readClause(context, sentence),
    )
  )
    return false;
  return (
    isSound(readClause(context, head)) && withVerbOf(context, head, AND.skip(tail)) !== undefined
  );
}

/** The words with the verb of an earlier command before them, if that makes sense. */
export function withVerbOf(context: Context, earlier: Words, words: Words): Words | undefined {
  const start = starts(earlier).findLast(
    (at) => at < earlier.length && english.isVerb(earlier[at]),
  );
  if (start === undefined) return undefined;
  return [2, 1]
    .map((length) => [...earlier.slice(start, start + length), ...words])
    .find(
      (whole) =>
        !readNouns(context, whole.slice(1, -words.length)) && isSound(readClause(context, whole)),
    );
}
