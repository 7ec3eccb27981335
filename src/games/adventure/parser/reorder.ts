/** Putting a sentence in the order in which it is meant to be done. */
import { beginsCommand, firstSentence, isJoint, makesSense, withVerbOf } from './chain.js';
import type { Context } from './context.js';
import { AMENDMENTS } from './english/fillers.js';
import { EXCEPT } from './english/nouns.js';
import { english } from './grammars.js';
import { readNouns } from './nouns/phrase.js';
import { isMark, type Words } from './tokens.js';
import { starts } from './trim.js';

/** "Take the gold, no wait, I mean the silver" as what was meant in the end. */
export function amended(context: Context, words: Words): Words {
  const [split] = AMENDMENTS.split(words);
  if (!split || split[0].length < 2) return words;
  const [before, , after] = split;
  const said = before.slice(0, before.findLastIndex((word) => !isMark(word)) + 1);
  const start = said.lastIndexOf('.') + 1;
  const [meant, later] = firstSentence(
    AMENDMENTS.skip(after.filter((word, at) => at > 1 || !isMark(word))),
  );
  const whole = beginsCommand(context, meant)
    ? meant
    : (withVerbOf(context, said.slice(start), meant) ?? meant);
  return [...said.slice(0, start), ...whole, '.', ...later];
}

/** "Before leaving, take the coin" and "leave after taking the coin", as two sentences in order. */
export function inOrderOfTime(context: Context, words: Words): Words | undefined {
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

/** "In the box, put the rope" in its usual order. */
export function unfronted(context: Context, words: Words): Words | undefined {
  const comma = words.indexOf(',');
  if (
    comma < 2 ||
    !/^(in|into|on|to|from|with|using)$/.test(words[0]) ||
    !readNouns(context, words.slice(1, comma))
  )
    return undefined;
  const usual = [...words.slice(comma + 1), ...words.slice(0, comma)];
  return !usual.some(isJoint) && makesSense(context, usual) ? usual : undefined;
}

/** In "put all in the box except the key", the exception is to "all", and not to the box. */
export function withExceptionFirst(words: Words): Words {
  const [[before, except, after] = [[], '', []]] = EXCEPT.split(words);
  const link = before.findLastIndex((word) => /^(in|into|inside|on|to)$/.test(word));
  const start =
    before[link - 1] === 'on' || before[link - 1] === 'in' ? link - 1 : Math.max(link, 0);
  const isMany = before
    .slice(1, start)
    .some((word) => /^(all|every\w*|each|both|them)$|[^s']s$/.test(word));
  if (!isMany || after.length === 0 || /^(without|not)$/.test(except)) return words;
  return [
    ...before.slice(0, start),
    ...except.split(' '),
    ...after,
    ...before.slice(start).filter((word) => word !== ','),
  ];
}
