/** The English grammars, built once. */
import type { Context } from './context.js';
import { COMMANDS, SMALL_TALK, SPEECH, type Line } from './english/commands.js';
import { Grammar } from './grammar.js';

export const english = new Grammar(COMMANDS);
export const speech = new Grammar(SPEECH);

/** Its meanings are its replies. */
export const smallTalk = new Grammar(
  SMALL_TALK.map(([phrases, reply]): Line => [reply, phrases, '-']),
);

export const isVerb = ({ lexicon }: Context, word: string): boolean =>
  english.isVerb(word) || lexicon.verbs.isVerb(word);
