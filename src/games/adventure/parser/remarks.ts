/** The parts of a line that order nothing: gestures, asides, and what the player will not do. */
import { readClause } from './clause.js';
import type { Context } from './context.js';
import { COPULAS, REFUSALS, REMARKS, RETRACTIONS } from './english/fillers.js';
import { DIRECTION_WORDS } from './english/ways.js';
import { describe } from './nouns/describe.js';
import { readNouns } from './nouns/phrase.js';
import type { Words } from './tokens.js';
import { isFiller, isGesturing, starts, withoutManner } from './trim.js';
import { isSound } from './understand.js';

/** "Take the coin... no, never mind". */
export function isRetracted(words: Words): boolean {
  return RETRACTIONS.lengthsAtEnd(words).some((length) => {
    const before = words.slice(0, -length);
    return (
      before.length > 1 && !before.some((word) => /^(say|answer|reply|tell|ask|why)$/.test(word))
    );
  });
}

/** True if the clause can be passed over, when there is more on its line. */
export function isIdleTalk(context: Context, typed: Words): boolean {
  const words = withoutManner(context, typed);
  const reading = words.length > 0 ? readClause(context, words) : undefined;
  if (reading?.kind === 'game') return false;
  const isGesture = isGesturing(words);
  if (!isGesture && !isFiller(words)) return !isSound(reading) && isRemark(context, words);
  if (reading?.kind !== 'actions' || reading.doubt) return true;
  const [{ verb }] = reading.actions;
  if (isGesture) return !DIRECTION_WORDS.has(words.slice(-1)) || verb !== 'go';
  return verb === 'talk' || verb === 'listen';
}

export const isRefusal = (words: Words): boolean =>
  starts(words).some((start) => REFUSALS.lengthsAt(words, start).length > 0);

/** "I am bored", "that coin looks useful", "don't drop it". */
function isRemark(context: Context, words: Words): boolean {
  return (
    isRefusal(words) ||
    starts(words).some((start) => {
      const rest = words.slice(start);
      const describes = [...COPULAS.split(rest)].some(([subject]) => readNouns(context, subject));
      return describes || REMARKS.lengthsAt(rest).length > 0;
    })
  );
}

/** The one object in view that a remark names, for a later "it" or "him" to mean. */
export function subjectsOf(context: Context, words: Words): readonly number[] {
  for (const length of [3, 2, 1]) {
    for (let at = 0; at + length <= words.length; at++) {
      const matches = describe(context, words.slice(at, at + length))?.matches;
      if (matches?.length === 1) return matches;
    }
  }
  return [];
}
