/** Taking the wrapping off a command. */
import type { Context } from './context.js';
import { ADVERBS, CLOSERS, GESTURES, OPENERS, REASONS } from './english/fillers.js';
import { DETERMINERS } from './english/nouns.js';
import { stemsOf } from './grammar.js';
import { englishWords } from './phrases.js';
import type { Words } from './tokens.js';

const MAX_CUTS = 5;

/** Drops the adverbs, except those that the world uses as names. */
export const withoutManner = ({ lexicon }: Context, words: Words): Words =>
  words.filter((word, at) => {
    // At either end of a command, and not after "the", a word such as "jauntily" can be nothing else.
    const isAtEnd = at === 0 || (at === words.length - 1 && !DETERMINERS.has(words[at - 1]));
    const looksAdverbial =
      isAtEnd && words.length > 1 && /^.{2,}([^abfilopu]|ful|al)ly$/.test(word);
    return (
      !(ADVERBS.has(word) || (looksAdverbial && !englishWords.has(word))) ||
      lexicon.ownWords.has(word)
    );
  });

/** Every count of words that can come off one end, from none. */
function cuts(total: number, lengthsAfter: (cut: number) => number[]): number[] {
  const found = new Set([0]);
  for (const cut of found)
    for (const length of cut < total ? lengthsAfter(cut) : []) found.add(cut + length);
  return [...found].sort((a, b) => a - b);
}

/** Where a command could begin, after any openers. */
export const starts = (words: Words): number[] =>
  cuts(words.length, (cut) => (words[cut] === ',' ? [1] : OPENERS.lengthsAt(words, cut)));

function ends(words: Words): number[] {
  const isManner = (at: number) =>
    words[at] === 'without' && words.slice(at).some((word) => /[^h]ing$/.test(word));
  const reason = words.findIndex(
    (_, at) => at > 0 && (isManner(at) || REASONS.lengthsAt(words, at).length > 0),
  );
  return cuts(words.length, (cut) => {
    const left = words.slice(0, words.length - cut);
    const lengths = left.at(-1) === ',' ? [1] : CLOSERS.lengthsAtEnd(left);
    return cut === 0 && reason > 0 ? [...lengths, words.length - reason] : lengths;
  });
}

/** The words, and then each shorter run of them that openers and closers leave. */
export function trimmings(words: Words): Words[] {
  // Of a great deal of wrapping, only the innermost could be part of the command.
  const innermost = (all: number[]) =>
    all.filter((_, at) => at === 0 || at >= all.length - MAX_CUTS);
  const tails = innermost(ends(words));
  return innermost(starts(words))
    .flatMap((start) => tails.map((tail) => words.slice(start, words.length - tail)))
    .filter((variant) => variant.length > 0);
}

/** True if there is nothing but wrapping. */
export function isFiller(words: Words): boolean {
  const start = starts(words).at(-1)!;
  return (
    start + ends(words.slice(start)).at(-1)! >= words.length || REASONS.lengthsAt(words).length > 0
  );
}

/** "Bend down", "he stoops". */
export const isGesturing = (words: Words): boolean =>
  starts(words).some((start) => {
    const [verb = '', ...rest] = words.slice(start);
    return [verb, ...stemsOf(verb)].some((stem) => GESTURES.has([stem, ...rest]));
  });
