/** The ways to speak to a character, and what is said to one. */
import type { Line } from './notation.js';

export const SPEAKING: readonly Line[] = [
  [
    'talk',
    'talk, speak, chat, converse, have a word/chat/talk/conversation, strike_up/start a conversation, say hello/hi/hey/goodbye/bye/farewell/thanks/thank_you/good_morning/good_day, bid farewell/goodbye, introduce myself',
    'to/with? W, -',
  ],
  [
    'talk',
    'greet, hail, address, question, interrogate, thank, salute, hello, hi, hey, howdy, greetings, good morning/day/afternoon/evening, hello/hi there',
    'W, -',
  ],
  [
    'ask',
    'ask, tell, question, quiz, interrogate, consult, inquire, enquire, query, talk, speak, chat, a',
    'to/with/of? W about/regarding/concerning/on/of T, about/regarding/after T',
  ],
  ['ask', 'tell me more? about, what do you know about', 'T'],
  ['ask', 'find out, learn', 'about T from W'],
  ['talk', 'make conversation/small_talk', 'with W'],
  ['ask', 'discuss, mention, bring~up', 'T with/to W, T'],
  [
    'speak',
    'ask, tell, order, command, beg, request, demand, get, make, have, persuade, convince, urge, instruct, insist, implore, plead with',
    'that? W to/that/if/whether? T',
  ],
  ['confide', 'give, offer', 'T to W, W T'],
  ['speak', 'ask, beg', 'for/if/whether T'],
  [
    'speak',
    'say, whisper, shout, yell, call~out, call, cry, answer, reply, speak, utter, recite, chant, exclaim, ask, respond, announce',
    'T to/at W, to W T, the word/words/password T, T',
  ],
];

/** What is said to a person. W is that person. */
export const SPEECH: readonly Line[] = [
  [
    'request',
    `give/hand/pass/toss/lend/bring/return/sell/get me/us back?, have, get, take~back, want, need, like, would like, borrow, demand, hand/fork~over,
    give/hand/pass~back, give~up, cough~up, return, release, surrender, drop, spare, part with, let go of, let me have, give, hand, share, for`,
    'X, X back? to me',
  ],
  [
    'give',
    'take, accept, keep, hold, here is/are, here, here have/take, this is, you can/may have/keep/take, do/would you want/like, i have/brought, i give/offer you',
    'X, X for you',
  ],
  ['give', 'here you go/are, here, there you go', '-'],
  ['give', '', 'X is/are for you, X is/are yours'],
  [
    'show',
    'look at, see, examine, check~out, what do you think/make of, do you recognize/recognise',
    'X',
  ],
  [
    'talk',
    'hello, hi, hey, howdy, greetings, good morning/day/afternoon/evening, hello/hi there, how are you, who are you, talk/speak to me, thanks, thank you, goodbye, bye, excuse me',
    '-',
  ],
];
