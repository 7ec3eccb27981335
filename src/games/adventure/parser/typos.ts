/** Putting right a slip of the finger, where only one correction makes sense. */
import type { Context } from './context.js';
import { REAL_WORDS } from './english/real-words.js';
import { english } from './grammars.js';
import { englishWords } from './phrases.js';
import { isMark, isQuote } from './tokens.js';

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWEL = /[aeiouy]/;

function areNeighbours(a = ' ', b = ' '): boolean {
  const [rowA, rowB] = [a, b].map((key) => KEY_ROWS.findIndex((row) => row.includes(key)));
  if (rowA < 0 || rowB < 0 || Math.abs(rowA - rowB) > 1) return false;
  // Each row sits half a key to the right of the one above.
  return Math.abs(KEY_ROWS[rowA].indexOf(a) + rowA / 2 - KEY_ROWS[rowB].indexOf(b) - rowB / 2) <= 1;
}

/** True if `typed` is `word` with two letters changed over, or one missed, added or mistaken. */
function isSlip(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1 || typed === word || typed.length < 2) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  // One slip leaves the last letters alone, unless it is among them.
  if (at < word.length - 2 && typed.at(-1) !== word.at(-1)) return false;
  const [got, wanted] = [typed[at], word[at]];
  const isLong = word.length > 4 && at > 0;
  if (typed.length < word.length)
    return (
      (typed.length > 2 || VOWEL.test(wanted ?? '')) &&
      at > 0 &&
      typed.slice(at) === word.slice(at + 1)
    );
  if (typed.length > word.length) {
    const isNear = [typed[at - 1], typed[at + 1]].some((key) => areNeighbours(got, key));
    return (
      (isNear || isLong || (at > 0 && VOWEL.test(got))) && typed.slice(at + 1) === word.slice(at)
    );
  }
  if (got === word[at + 1] && typed[at + 1] === wanted)
    return typed.slice(at + 2) === word.slice(at + 2);
  const soundsAlike =
    at > 0 && ((VOWEL.test(got) && VOWEL.test(wanted)) || /^[ck]{2}$|^[sz]{2}$/.test(got + wanted));
  return (
    word.length > 2 &&
    (isLong || soundsAlike || areNeighbours(got, wanted)) &&
    typed.slice(at + 1) === word.slice(at + 1)
  );
}

export const isKnown = ({ lexicon }: Context, word: string): boolean =>
  isMark(word) ||
  isQuote(word) ||
  englishWords.has(word) ||
  english.isVerb(word) ||
  lexicon.knows(word);

/** What an unknown word may have been meant for. Nothing unseen is offered, so nothing is given away. */
export function corrections(context: Context, typed: string): string[][] {
  if (REAL_WORDS.has(typed) || /\d/.test(typed)) return [];
  const { lexicon, scene } = context;
  const isFamiliar = (word: string) => {
    const senses = lexicon.sensesOf(word);
    if (!senses) return true;
    for (const object of senses.keys())
      if (context.hasSeen(object) || context.isVisible(object)) return true;
    return false;
  };
  const passwords = new Set(
    scene.world.triggers.say?.flatMap(
      ({ topics }) => topics?.flatMap((t) => lexicon.topics[t].flat()) ?? [],
    ),
  );
  const found: string[][] = [];
  for (const word of englishWords) if (isSlip(typed, word)) found.push([word]);
  for (const word of lexicon.wordsLike(typed)) {
    const form = isSlip(typed, word)
      ? word
      : typed.endsWith('s') && isSlip(typed.slice(0, -1), word) && `${word}s`;
    if (form && !englishWords.has(form) && isFamiliar(word) && !passwords.has(word))
      found.push([form]);
  }
  for (let at = 2; at < typed.length - 1; at++) {
    const halves = [typed.slice(0, at), typed.slice(at)];
    if (
      halves.every(
        (half) => englishWords.has(half) || (lexicon.ownWords.has(half) && isFamiliar(half)),
      )
    )
      found.push(halves);
  }
  return found;
}
