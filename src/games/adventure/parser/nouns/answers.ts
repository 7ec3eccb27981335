/** The answer to "Which do you mean?". */
import { Context } from '../context.js';
import { DETERMINERS, EACH, NUMBERS, THEM } from '../english/nouns.js';
import type { Words } from '../tokens.js';
import { positionOf, readNouns } from './phrase.js';
import { readQualifier } from './qualifiers.js';

/** Those of the choices that an answer to "which?" picks out. */
export function pick(context: Context, answer: Words, among: readonly number[]): readonly number[] {
  const [word, ...more] = DETERMINERS.skip(answer).filter((each, at) => each !== 'one' || at === 0);
  if (THEM.has(answer) || EACH.has(answer)) return among;
  const references = readNouns(context, answer)?.filter(({ pronoun }) => !pronoun) ?? [];
  const named = among.filter((object) =>
    references.some((r) => r.matches.includes(object) || r.elsewhere.includes(object)),
  );
  if (named.length > 0) return named;
  const isThere = answer.length > 1 && readQualifier(context, answer);
  if (isThere) return among.filter(isThere);
  if (word === undefined || more.length > 0) return [];
  const position = /^(last|latter)$/.test(word)
    ? among.length - 1
    : /^(former|any|either|whichever)$/.test(word)
      ? 0
      : Math.max(positionOf(word), positionOf(word, NUMBERS));
  return position < 0 ? [] : among.slice(position, position + 1);
}
