/** The English grammars, built once. */
import type { Context } from './context.js';
import { DOING } from './english/doing.js';
import { LOOKING, MOVING } from './english/exploring.js';
import { HANDLING } from './english/handling.js';
import { ABOUT_THE_GAME, SMALL_TALK } from './english/meta.js';
import type { Line } from './english/notation.js';
import { SPEAKING, SPEECH } from './english/speaking.js';
import { Grammar } from './grammar.js';

export const COMMANDS: readonly Line[] = [
  ...ABOUT_THE_GAME,
  ...MOVING,
  ...HANDLING,
  ...LOOKING,
  ...SPEAKING,
  ...DOING,
];

export const english = new Grammar(COMMANDS);
export const speech = new Grammar(SPEECH);

/** Its meanings are its replies. */
export const smallTalk = new Grammar(
  SMALL_TALK.map(([phrases, reply]): Line => [reply, phrases, '-']),
);

export const isVerb = ({ lexicon }: Context, word: string): boolean =>
  english.isVerb(word) || lexicon.verbs.isVerb(word);
