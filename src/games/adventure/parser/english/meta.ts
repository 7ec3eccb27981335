/** The ways to speak of the game itself, and small talk. */
import type { Line } from './notation.js';

const GAME = 'the/this/my? game/adventure/progress/position?';

export const ABOUT_THE_GAME: readonly Line[] = [
  [
    'quit',
    `quit, q, quit/exit/end/stop/leave/close the/this? game/adventure/program, stop/quit playing, bye, goodbye, good bye, log off/out, give up, i am done/finished playing?`,
    '-',
  ],
  [
    'undo',
    'undo, oops undo, undo/reverse/revert that/it, undo/reverse/revert/take_back the/my/that? last/previous? move/action/command/turn/step, take that back, rewind, go back a/one move/turn',
    '-',
  ],
  ['redo', 'redo, redo that/it', '-'],
  [
    'again',
    'again, g, repeat, repeat that/it, do it/that/the_same again, once more, one more time, same again, repeat the/my? last command/action/move',
    '-',
  ],
  [
    'restart',
    `restart ${GAME}, reset ${GAME}, start/begin over/again/afresh, start? a? new game, play again, start from the beginning/start`,
    '-',
  ],
  ['saves', 'saves, list/show my/the? saves, list/show my/the? saved games', '-'],
  ['save', `save ${GAME}`, '-, as/to/under? N'],
  [
    'restore',
    `restore/load/reload ${GAME}, restore/load my/the/a? last? save/saved_game`,
    '-, from? N',
  ],
  [
    'score',
    `score, points, status, goal, aim, objective, quest, what is my/the score/goal/aim/objective/quest, how am i doing, show/check me? my/the? score,
    how many points do i have, how do i win, what am i supposed/meant/trying to do`,
    '-',
  ],
  [
    'help',
    'help, h, help me, instructions, commands, verbs, about, info, how do/to i? play, what can i do/say/type, i? need help, show me? the? help/commands/instructions, how does this work',
    '-',
  ],
  [
    'hint',
    `hint, hints, clue, give/get/show/need/want/have me? a/another hint/clue, another hint, any hints, i am stuck/lost, stuck, what now/next, now what,
    what should/do/shall i/we do now/next?,  i do not know what to do`,
    '-',
  ],
  ['map', 'map, m, show/view/check/draw/open me? the/my? map, where have i been, places', '-'],
  ['transcript', 'transcript/script on?, save/write/start/keep a/the? transcript', '-'],
  ['transcript-off', 'transcript/script off, unscript, stop/end the? transcript', '-'],
];

/** The usual sillinesses, and what they get. */
export const SMALL_TALK: readonly (readonly [string, string])[] = [
  [
    'xyzzy, plugh, plover, abracadabra, open sesame, hocus pocus, shazam, cast a? spell',
    'A fine old word, but it has no power here.',
  ],
  ['thanks, thank you, cheers, good job/work, well done', 'You are welcome.'],
  ['sorry, apologize, apologise, my bad', 'No harm done.'],
  [
    'yes, y, yeah, yep, no, nope, ok, okay, sure, maybe, please, hm/hmm/hmmm/um, never mind, cancel, nothing',
    'All right. What next?',
  ],
  [
    'damn, shit, fuck, crap, hell, bother, drat, curse, swear, fuck/screw/damn you/this/it/off, argh, ugh',
    'It gets to everyone. "hint" may help.',
  ],
  ['think, ponder, wonder, reflect, remember', 'You think it over. "hint" may do better.'],
  ['win, win the game, cheat', 'If only it were that easy. Try "hint".'],
  [
    'die, kill myself/me/self/yourself, suicide',
    'There is too much left to see. "undo" and "restart" are gentler.',
  ],
  ['fly, fly away/up, levitate', 'You flap, and stay where you are.'],
  [
    'laugh, giggle, weep, sigh, shrug, yawn, sneeze, cough, blink, stretch, panic, hide, burp, fart',
    'That passes a moment.',
  ],
  [
    'who am i, whoami, what is my name, how do i look',
    'You are yourself, and none the worse for it.',
  ],
  ['who/what are you, how are you', 'Only the voice that tells the story. Try "help".'],
];
