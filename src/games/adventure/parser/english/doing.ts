/** The ways to say the verbs that do nothing until a rule gives them something to do. */
import { IN, ON, TOOL, WITH, type Line } from './notation.js';

export const DOING: readonly Line[] = [
  [
    'wait',
    'wait, z, rest, linger, idle, stay, do nothing, stand still/around, stay put, pass the? time, hang around/on, hold on',
    '-',
  ],
  [
    'attack/break/knock/ring',
    'attack, hit, strike, kill, fight, punch, kick, stab, slap, smack, whack, bash, beat, beat~up, murder, slay, hurt, assault, thump, club, shoot, tackle, wrestle, bite, threaten',
    TOOL,
  ],
  [
    'break/attack/cut',
    'break, smash, shatter, destroy, crack, crush, wreck, snap, tear, rip, bust, break/smash/kick/knock/tear~down, break/smash~open, knock~over',
    TOOL,
  ],
  [
    'cut/break',
    'cut, slice, chop, sever, saw, snip, hack, slash, carve, trim, prune, cut/chop/hack~down, cut/slice/saw/hack through, cut/slice~open, cut~off, cut~up',
    TOOL,
  ],
  [
    'burn/light',
    'burn, torch, melt, heat, warm, thaw, set fire/light to, set~alight, set~ablaze, burn~down, set~on_fire',
    TOOL,
  ],
  [
    'push/turn/ring/touch',
    'push, press, shove, nudge, prod, poke, depress, click, push/press/lean on/against, push/press~down, push~in, push~over, push~aside',
    TOOL,
  ],
  [
    'pull/push/take',
    'pull, tug, yank, drag, haul, heave, draw, pull/tug/yank/haul on/at, pull~down, pull~up, pull~back, pull~aside',
    TOOL,
  ],
  [
    'push/pull/turn/search',
    'move, shift, slide, roll, budge, raise, lower, flip, flick, toggle, switch, tilt, move/roll/slide/sweep~aside, move/roll~away, roll~up',
    TOOL,
  ],
  ['turn/push/pull', 'turn, rotate, twist, spin, crank, wind, wind~up, screw, unscrew', TOOL],
  ['touch/rub', 'touch, feel, stroke, pat, pet, caress, handle, tickle, finger', TOOL],
  [
    'rub/touch',
    'rub, polish, clean, wipe, scrub, dust, wash, shine, brush, scrape, scratch, oil, grease, wipe/dust/clean/brush~off',
    TOOL,
  ],
  ['rub-on', 'rub, smear, spread, wipe, dab', `X ${ON}/over/against/into Y`],
  ['fix', 'fix, mend, repair, patch, patch/fix~up, restore, rebuild', TOOL],
  [
    'tie/put',
    'tie, attach, fasten, knot, bind, hook, connect, lash, secure, tether, hitch, loop, fix, tie/hook~up, tie~on',
    `X, X to/${ON}/around/round/${WITH} Y, -`,
  ],
  [
    'untie/cut',
    'untie, unfasten, undo, loosen, free, unknot, untangle, disconnect, unchain, set~free',
    'X, X from S',
  ],
  [
    'throw',
    'throw, toss, hurl, fling, chuck, lob, pitch, cast',
    'X, X at/to/toward/over/across/against/through/off/down/up/out_of Y, -',
  ],
  [
    'throw-in',
    'throw, toss, hurl, fling, chuck, lob, pitch, cast, flip, flick',
    `X down? ${IN}/${ON} Y`,
  ],
  ['fill', 'fill, fill~up, refill, top~up, load, refuel', `X, X ${WITH}/from/at/in Y, -`],
  ['dip', 'dip, dunk, submerge, soak', `X ${IN} Y`],
  [
    'pour',
    'pour, empty, spill, tip, splash, sprinkle, pour/empty/tip~out',
    `X, X ${ON}/${IN}/over/down/at Y, -`,
  ],
  [
    'dig/search',
    'dig, excavate, shovel, dig~up, dig~out, dig a hole, dig around',
    `-, in/at/into? X, ${WITH} Y, in/at/into? X ${WITH} Y, in? G, in? G ${WITH} Y`,
  ],
  [
    'eat/taste',
    'eat, consume, devour, swallow, chew, munch, nibble, gobble, eat~up, take a bite of/from/out_of',
    'X, -',
  ],
  [
    'drink/taste',
    'drink, sip, gulp, quaff, swig, drink~up, drink/sip from, take/have a sip/drink/swig of/from',
    'X, -',
  ],
  ['taste', 'taste, lick, sample', 'X'],
  ['wear', 'wear, don, put/try/slip/pull~on, dress in, equip', 'X, -'],
  ['undress/take', 'take/slip/pull~off, doff, unequip', 'X'],
  ['ring/shake/attack/pull/push', 'ring, toll, chime, sound, jingle', TOOL],
  ['knock/attack', 'knock, rap, tap, bang, pound, hammer', `on/at? X, on/at? X ${WITH} Y, -`],
  ['blow/play', 'blow, blow on/in/into/through/at, puff on, toot', 'X'],
  [
    'play/blow/ring',
    'play, strum, play with/on, play a tune/song/note on',
    `X, X ${WITH}/to/for/at/on Y, -`,
  ],
  ['shake/ring', 'shake, rattle, jiggle, wiggle, swing, rock, squeeze', 'X'],
  ['wake', 'wake, wake~up, awaken, rouse, waken', TOOL],
  ['kiss', 'kiss, hug, embrace, cuddle, marry, flirt with', 'X'],
  ['listen', 'listen, hear, eavesdrop, what do/can i hear', '-, to/at/for? X'],
  ['smell', 'smell, sniff, inhale, breathe, what do/can i smell', '-, at? X, the? air'],
  [
    'jump',
    'jump, leap, hop, vault, bounce',
    '-, up/down/up_and_down/around, over/across/on/off/in/into/down/from/to/on_to? X',
  ],
  [
    'swim',
    'swim, dive, paddle, bathe, go swimming, go for a swim',
    '-, in/into/across/through/to/down? X',
  ],
  [
    'sit',
    'sit, sit/lie/lay down, lie, kneel, take a seat, stand, stand/get up, crouch',
    '-, on/in/at/by X, on G',
  ],
  ['shout', 'shout, yell, scream, holler, call out, cry, roar', '-, at/to/into/down X, for help'],
  ['sing', 'sing, hum, whistle, sing a song, serenade', '-, to/for/at? X'],

  [
    'wave',
    'wave goodbye/hello/farewell/hi?, beckon, smile, grin, nod, bow, wink, brandish, point, shake hands with',
    '-, at/to? X',
  ],
  ['sleep', 'sleep, nap, doze, snooze, go to sleep/bed, take a nap, fall asleep', '-'],
  ['dance', 'dance, twirl, spin around', '-'],
  ['pray', 'pray, meditate, worship, make a wish, wish', '-'],
];
