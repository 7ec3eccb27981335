/** Where the first command of a line ends. "And" and commas part commands as well as nouns. */
import { readClause } from './clause.js';
import type { Context } from './context.js';
import { ATTRIBUTIONS, CHAIN_WORDS, GESTURES, OPENERS, REASONS } from './english/fillers.js';
import { AND } from './english/nouns.js';
import { DIRECTION_WORDS } from './english/ways.js';
import { english, isVerb } from './grammars.js';
import { readNouns } from './nouns/phrase.js';
import { readAddress } from './readers/sentences.js';
import { isIdleTalk, isRefusal } from './remarks.js';
import { inOrderOfTime, unfronted } from './reorder.js';
import { isQuote, type Words } from './tokens.js';
import { isFiller, starts, withoutManner } from './trim.js';
import { corrections, isKnown } from './typos.js';
import { isSound } from './understand.js';

/** No command needs more words than this, and reading takes longer the more there are. */
export const MAX_CLAUSE = 40;

export type Split = [clause: Words, rest: Words];

export const isJoint = (word: string) => word === ',' || word === 'and' || word === 'but';

export const makesSense = (context: Context, words: Words) =>
  words.length <= MAX_CLAUSE && isSound(readClause(context, words));

export function firstSentence(words: Words): Split {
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

export function beginsCommand(context: Context, typed: Words): boolean {
  const words = withoutManner(context, typed.slice(0, MAX_CLAUSE));
  const end = words.findIndex((word, at) => at > 0 && isJoint(word));
  const next = end < 0 ? words : words.slice(0, end);
  // In "take the rope and light", the light is a thing.
  if (readNouns(context, next)?.[0].matches.length && !DIRECTION_WORDS.has(next)) return false;

  return starts(next).some((start) => {
    const word = next[start];
    if (word === undefined) return false;
    if (!isKnown(context, word))
      return (
        corrections(context, word).some(([fixed]) => isVerb(context, fixed)) && next.length > 1
      );
    return (
      (isVerb(context, word) && !/^(a|t|m)$/.test(word)) ||
      DIRECTION_WORDS.has(next.slice(start)) ||
      (/^(into|not)$/.test(word) && start > 0)
    );
  });
}

export function firstCommand(context: Context, words: Words): Split {
  const [sentence, later] = firstSentence(words);
  const reordered =
    sentence.length <= MAX_CLAUSE &&
    (inOrderOfTime(context, sentence) ?? unfronted(context, sentence));
  if (reordered) return firstCommand(context, [...reordered, '.', ...later]);
  const followedBy = (rest: Words): Words => (later.length > 0 ? [...rest, '.', ...later] : rest);
  if (sentence.length <= MAX_CLAUSE) {
    const address = readAddress(context, withoutManner(context, sentence));
    if (address && (!address.doubt || sentence.filter(isJoint).length === 1) && !isFiller(sentence))
      return [sentence, later];
  }

  for (let at = 1; at < Math.min(sentence.length - 1, MAX_CLAUSE); at++) {
    const [head, joint, tail] = [sentence.slice(0, at), sentence[at], sentence.slice(at + 1)];
    const givesReason = REASONS.lengthsAt(sentence, at).length > 0 && !tail.includes(',');
    if (givesReason && !isIdleTalk(context, head)) break;
    const isException =
      joint === 'but' &&
      /^(leave|keep)$/.test(tail[0]) &&
      head.some((word) => /^(all|everything)$/.test(word));
    if (isException) return [[...head, 'except', ...tail.slice(1)], later];
    if (partsCommands(context, head, joint, tail))
      return [sharingObject(context, head, tail), followedBy(tail)];
  }
  return [sentence, later];
}

/** True if one command ends with `head`, and another begins with `tail`. */
function partsCommands(context: Context, head: Words, joint: string, tail: Words): boolean {
  const sentence = [...head, joint, ...tail];
  if (joint === 'so') return !isFiller(head) && isIdleTalk(context, head);
  // "Don't take it and leave" may forbid both.
  if (
    joint !== ',' &&
    joint !== 'but' &&
    isRefusal(head) &&
    head.some((word) => /^(not|never|no)$/.test(word))
  )
    return false;
  if (joint === 'to' || joint === 'n') {
    // "Go to the cave to get the coin" is two commands, but "ask him to give it back" is one.
    if (!english.isVerb(tail[0]) || isFiller(head) || /^(go|head|walk)$/.test(head.at(-1)!))
      return false;
    if (!beginsCommand(context, tail) || makesSense(context, sentence)) return false;
    return (
      isIdleTalk(context, head) ||
      (makesSense(context, head) && readClause(context, head)?.kind !== 'question')
    );
  }
  if (!isJoint(joint) || leadsOn(head, joint, tail)) return false;
  if (beginsCommand(context, tail)) return true;
  const isAside =
    joint === ',' && !isFiller(tail) && !readNouns(context, tail) && isIdleTalk(context, tail);
  return isAside ? !makesSense(context, sentence) : isGapped(context, head, tail, sentence);
}

/** "Go and see" and `"Hello," I say` are each one command. */
function leadsOn(head: Words, joint: string, tail: Words): boolean {
  if (joint === 'and') return head.at(-1) === 'go' && isFiller(head);
  return isQuote(head.at(-1)!) && ATTRIBUTIONS.lengthsAt(tail).length > 0;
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
  if (sentence[head.length] === 'but' || makesSense(context, sentence)) return false;
  return makesSense(context, head) && withVerbOf(context, head, AND.skip(tail)) !== undefined;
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
