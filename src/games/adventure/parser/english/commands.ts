/**
 * The ways to say each command: `[meaning, verb phrases, what may follow]`, in the notation of
 * phrases.ts. In a verb phrase, `~` joins a particle that may also come after the object.
 *
 *   X the object   Y a second object   W a person   S where X is now   P a way or a place
 *   T any words    G the ground        K the player's pockets          - nothing
 *
 * A meaning such as `push/pull` is the first of those that the world has a rule for, or else the first.
 */
export type Line = readonly [meaning: string, verbs: string, follows: string];

const IN = 'in/into/in_to/inside/inside_of/within';
const ON = 'on/on_to/on_top_of/atop';
const FROM =
  'from/off/off_of/out_of/out_from/from_off/from_inside/from_out_of/from_under/from_behind';
const WITH = 'with/using/by_using/by_means_of/with_the_help_of';
const TOOL = `X, X ${WITH} Y, -`;
const TAKEN = `X, X ${FROM} S, -`;
const PUT =
  'put/place/set/lay/stick/pop/plop/plonk/slip/slide/stash/stow/store/deposit/drop/leave/rest/tuck/stuff/dump';
const LOOK =
  'have/take/get a/another quick/good/close/closer/better/careful/long/little/proper? look/peek/glance/gander';
const WALK = `go/walk/run/head/move/travel/proceed/step/wander/stroll/march/hurry/rush/dash/sprint/jog/venture/journey/trek/hike/amble/saunter/creep/sneak/tiptoe/crawl/come/continue/advance/scurry/stride/trudge/race/slip/duck/pop/nip/scramble/clamber/squeeze/wade/navigate/backtrack/mosey/trot/bolt/skip/stumble/plunge/delve`;

export const HANDLING: readonly Line[] = [
  ['put', PUT, 'X in there'],
  ['unpack', 'empty, unpack, clear, unload, empty/clear~out', 'X'],

  ['use', 'turn, twist', 'X in Y'],
  ['use', 'see/check if/whether', 'X fits/opens/unlocks/works in/on? Y'],
  ['open', 'get', `X open, X open ${WITH} Y`],
  ['light/burn', 'get', 'X going/lit/started/burning'],
  ['light/burn', '', 'X on'],
  ['extinguish', '', 'X off'],
  ['put-in', 'let', `X fall/drop ${IN} Y`],
  ['drop', 'remove, drop, delete', `X ${FROM} K`],
  ['keep', 'take/get/pull/fish/draw/dig/bring~out', 'X, X of K'],
  ['keep', 'take, get, pull, produce', 'X from K'],
  [
    'take',
    `take, get, grab, pick~up, pick, collect, fetch, snatch, seize, pocket, acquire, obtain, gather, carry, hold,
    nab, snag, swipe, steal, pinch, nick, yoink, loot, bag, claim, procure, secure, grasp, grip, clutch, pluck, scoop,
    pilfer, filch, hoist, harvest, stash, stow, pack, bring, extract, withdraw, salvage, catch, palm, cop, t,
    take/grab/snatch/scoop/gather/snap/sweep/collect/hoover/pack~up, take/get/pull/fish/pluck/draw/lift/pick~out,
    take/carry~away, take/bring~along, take/get~down, take/get/grab/catch a? hold of, take possession of, reach for, grab at/for,
    help myself/yourself to, lay/get my? hands on, make off with, hold/hang/grab on to, lay claim to`,
    TAKEN,
  ],
  ['take', 'take/get/pull/fish/lift/pick/draw/dig', 'X out of S'],
  [
    'take-with',
    'take, get, grab, collect, gather, catch, reach, retrieve, fish/hook/scoop/pull/lift~out, pick/scoop~up',
    `X ${WITH}/in Y`,
  ],
  ['take/search/pull/push', 'lift, lift~up', 'X'],
  ['keep', 'keep, retain, keep hold of', 'X'],
  [
    'spare',
    'leave, let, keep',
    'X alone/be/lying/untouched, X where it/they is/are/lies/lie/was, X in peace',
  ],
  ['leave-behind', 'leave~behind', 'X'],
  ['take', 'get/grab/fetch/bring me/myself', 'X'],
  ['take', `${PUT}, add, shove, move, transfer`, `X ${IN}/to K`],
  ['take', 'put/tuck/stash/stow~away', 'X'],
  ['take/undress/pull/untie', 'remove, detach, unhook', TAKEN],
  [
    'regain',
    `get/take/grab/have/claim/win/fetch/pick/demand/want/need/like/would_like~back, pick back up, retrieve, recover, reclaim,
    regain, repossess, have, want, need, like, would like, receive, accept, borrow`,
    TAKEN,
  ],
  ['take', 'pick/scoop/lift', `X back up, X back up ${FROM} S`],
  ['regain', 'get/obtain/collect/acquire/fetch', 'X from/off W'],
  [
    'drop',
    `drop, discard, chuck, dump, ditch, release, abandon, relinquish, shed, jettison, deposit, unload, lose, dr, unhand,
    put/set/lay/place/throw/toss/drop/plop/plonk/chuck/fling/cast~down, throw/toss/cast/chuck/fling~away, throw/toss/chuck~out,
    put/set/lay/toss/cast/throw~aside, drop~off, let~go, let~fall, let~drop, let go of, get rid of,
    rid myself of, dispose of, part with, stop holding/carrying, do away with, put/set/place~back, put/set/lay back down,
    unburden/relieve myself of, release my grip/hold on, part ways with`,
    `X, X ${ON}/${IN}/to/at/by G, -`,
  ],
  [
    'drop',
    `${PUT}, throw, toss, chuck, fling, cast, return, let`,
    `X back? down/fall/drop? ${ON}/${IN}/to/at G, X back? down? here/there, X back down, X back? where it was/belongs/lay, X back? where i found/got it`,
  ],
  ['drop', 'let', `X go/fall/drop/slip ${FROM} K`],
  ['drop-all', 'empty~out, empty, clear, turn~out, unload', 'K, K on/on_to G'],
  [
    'put-in',
    `${PUT}, insert, shove, push, fit, load, pack, hide, return, replace, add, post, plug, lower, feed, move, transfer, jam`,
    `X back/down/away? ${IN} Y, ${IN} Y X`,
  ],
  [
    'put-on',
    `${PUT}, hang, mount, stand, balance, position, return, replace, move, stack, fit`,
    `X back/down/up? ${ON} Y, ${ON} Y X`,
  ],
  [
    'put',
    'put, place, set, insert, hang, stash, store, put~in, hang~up, install, fit, replace',
    'X, -',
  ],
  ['put', 'add, return, move, transfer', 'X to Y'],
  [
    'put-near',
    PUT,
    "X down? under/beneath/underneath/behind/beside/by/near/next_to/in_front_of/at/before Y, X down? at/by Y 's? feet",
  ],
  [
    'put-against',
    `${PUT}, hold, lean, prop, wedge, hang, wave, swing, point, dangle, press, wrap, stretch`,
    'X up/out? against/over/above/across/through/between/around/round/to/toward/at/near/under/behind/in_front_of Y',
  ],
  [
    'give',
    `give, hand, offer, pass, present, donate, gift, grant, deliver, lend, loan, pay, bestow, award, surrender, slip, feed,
    tender, proffer, entrust, transfer, sell, relinquish, yield, cede, extend, give/offer/serve~up, give~away, hand~in, hand/pass~off, hold~out,
    fork/turn/pass/give~over, make a gift/present of`,
    'X, X over? to/on/2 W, to? W X, X W, to? W, W with X, X in/into W, -',
  ],
  [
    'hand',
    'hand~over, give/hand/pass~back, return, cough~up',
    'X, X to W, W X, W back X, W X back, -',
  ],
  [
    'give',
    'toss, throw, flip, flick, bring, take, carry, send, slide, chuck',
    'X over/back? to W, W X',
  ],
  [
    'give',
    'bribe, tip, pay~off, reward, provide, supply, buy~off, appease, tempt, trust',
    `W ${WITH} X, W X, W`,
  ],
  ['give', 'let', 'W have/take/keep/hold X'],
  ['give', 'want, would like', 'W to have/take/keep/hold X'],
  ['give', '', 'W can/may/should have/keep/take X, X to/for W, to W give/hand/offer X'],
  ['request', 'can, could, would, will', 'W give/hand/return me? back? X'],
  ['request', 'ask~back', 'X'],
  ['trade', 'replace', 'Y with X'],
  ['give', 'leave, share, deposit, part', 'X with W'],
  ['give', 'pay', 'with X, T with X'],
  [
    'give',
    `${PUT}, press, thrust`,
    `X ${IN} W 's? hand/hands/palm, X ${IN} his/her/their hand/hands/palm, X ${IN} the? hand/hands/palm of W`,
  ],
  ['request', 'give/hand/pass/toss/lend/bring/return me/us', 'back? X'],
  ['request', 'give/hand/pass/return', 'X back/over? to me'],
  [
    'request',
    'ask, beg, request, demand, plead, petition, implore, beseech, call, appeal, press, pester, bug, nag, entreat, hit~up',
    `W for/4 X, with/to W for X, for X, for X back? from/of/off W, X back? from/of/off W, W? for the return of X, the return of X, the return of X from W,
     W? to have/get/borrow/take X, to have/get X back? from W, X, W X`,
  ],
  [
    'show',
    'show, display, show~off, flash, reveal, exhibit, hold~up, demonstrate',
    'X, X to/at/for W, to? W X, to? W, -',
  ],
  ['show', 'read', 'X out/aloud? to W'],
  ['take', 'lift, lift~up', `X ${FROM} S`],
  ['show', 'let', 'W see/look_at/examine/inspect X'],
  [
    'buy',
    'buy, purchase, pay for, order, barter/trade/bargain/haggle for',
    `X, X from W, X ${WITH}/for Y, X from W ${WITH}/for Y`,
  ],
  [
    'trade',
    'trade, swap, exchange, barter, switch, sell, offer, give',
    'X for/in_exchange_for/in_return_for Y, X with/to W, X with/to W for/in_exchange_for Y, W X for/in_exchange_for Y, X for Y with W, with W, X',
  ],
  [
    'open',
    'open, open~up, push/pull/swing/throw/slide/pry/prise/force/crack/pop/lever/prop/fling/yank~open, unseal, uncork, unwrap, unlatch, unzip, unfold, pry, prise, force, jimmy, lift/raise/open the lid of/on',
    TOOL,
  ],
  [
    'close',
    'close, shut, close/shut~up, push/pull/slam/swing~shut, push/pull/swing~closed, slam, seal, fold, cork',
    'X, -',
  ],
  ['unlock', 'unlock, unbolt, unbar, pick the? lock of/on?', TOOL],
  ['lock', 'lock, lock~up, bolt', TOOL],
  [
    'light/burn',
    'light, light~up, turn/switch/flick/flip/put/power/click~on, power~up, ignite, kindle, activate, fire~up, start, relight, illuminate',
    TOOL,
  ],
  [
    'extinguish',
    'extinguish, douse, snuff, quench, unlight, deactivate, put/blow/snuff/stamp/turn~out, turn/switch/shut/flick/flip/power/click~off',
    TOOL,
  ],
  [
    'use',
    'use, apply, employ, utilize, utilise, operate, try, work, wield, make use of, interact with, combine',
    `X, X ${ON}/${IN}/with/to/against/at/and/as/for Y, -`,
  ],
];

export const MOVING: readonly Line[] = [
  ['leave', 'get/take/let/lead me/us out of, out of, away from', 'X'],
  ['leave', 'take/use/find/make_for/head_for the/an? exit/way_out, run, run for it', '-'],
  [
    'visit',
    `go and? see/visit/find/meet/check_out/check/investigate/inspect, go and? look at/in/inside/around, go and? ${LOOK} at/in/inside/around`,
    'P',
  ],
  ['visit', 'pay', 'P a visit'],
  ['carry-out', 'take, carry, bring', 'X back? outside/outdoors, X out of here'],
  [
    'leave',
    'leave, exit, depart, vacate, flee, escape, quit, abandon, evacuate',
    'X, from X, X for/to/into/toward/and_go_to P, for/to/into/toward/through/by/via P',
  ],
  [
    'leave',
    'leave, exit, depart, flee, escape, withdraw, get/go/walk/run/move away, get/go/head/move going/moving/on, take my leave',
    '-',
  ],
  [
    'leave',
    `${WALK}, get, climb, emerge, retreat, back, return, make/find my way`,
    'back? out_of/out_from/from/away_from/outside/outside_of/off/out X, back? out_of/out_from/from X back? to/into/toward P',
  ],
  [
    'back',
    'back, return, retreat, backtrack, go/head/walk/come/turn/get/run/double back, retrace my/our/your steps',
    '-',
  ],
  [
    'go',
    `${WALK}, return, retreat, back, visit, revisit, approach, explore, follow, reach, emerge, set off/out, carry/press on,
    make/find/work/wend my/your/our way, take me/us/myself, bring/lead/get me/us, take a walk/stroll/trip/step, go for a walk/stroll,
    keep going/walking, pay a visit to, make a beeline, off, teleport, relocate`,
    'P, -',
  ],
  [
    'go',
    'get/make/turn/pass/hop/cut/push',
    'to/into/toward/for/through/across/past/back/in/inside/out/outside/over_to P',
  ],
  ['approach', `${WALK}, get, stand`, 'over/up? near/near_to/next_to/close_to/beside X'],
  ['heading', 'turn, face, bear, veer, get, try', 'P'],
  ['go-in', 'enter, reenter, re enter, get/come/hop/jump in/inside', '-'],
  ['go-out', 'get/climb/hop/jump out/outside, emerge, let me out', '-'],
  [
    'enter',
    'enter, reenter, re enter, board, cross, traverse, ford, get/hop/climb/step on/on_to/aboard, set foot in/inside, access',
    'P',
  ],
  ['climb', 'climb, scale, mount, shin, shimmy, clamber', 'P, -'],
  ['go-up', 'ascend', '-, P'],
  ['go-down', 'descend, get down', '-, P'],
  [
    'carry',
    'take, carry, bring, haul, lug',
    'X back/over? to/into/inside/out_to/outside/out_into P',
  ],
  ['carry', `${WALK}, return, enter`, 'P with/carrying/holding X'],
  ['carry', 'leave, exit, escape', 'with/carrying/holding X'],
  ['go', `${WALK}, return, enter`, 'P without X'],
];

export const LOOKING: readonly Line[] = [
  [
    'look',
    `look, l, ls, ${LOOK}, glance, peer, gaze, scan, survey, explore, observe, examine, x, see, view, describe, check, inspect, scout, look/check~over`,
    '-, all? around/round/about, around/about me/myself/us, at? my/the surroundings/scene/scenery/environment/landscape/view, at? G, at? what is here/around, where i am',
  ],
  [
    'look',
    `where am/are i/we/you, where is this, what is this place, what place is this, get my bearings, take in the view/scene/scenery/surroundings,
    take in my surroundings, what/who else? is here/there/around/nearby/around_me/in_sight, what else? do/can i/we/you see, what is there to see, is anything/anyone/anybody here,
    is there anything/anyone/anybody else? here/around?, tell/show/remind me where i am, tell/show me what i can? see, tell/show me what is here/around/around_me, describe what i can? see,
    where i am, what room/place am i in, what does it look like, what is on the ground/floor, surroundings, location, show me around, orient myself, see what is there`,
    '-',
  ],
  [
    'inventory',
    `inventory, i, inv, invent, items, belongings, possessions, pockets, take inventory/stock, what am/are i/we/you carrying/holding,
    what items/things/stuff? do/have i/we/you have/got/carry/hold/own/have_got, what items/things am i carrying/holding, what have i picked_up/collected, am i carrying/holding anything, do i have anything,
    tell/show/remind/check/see/list me? what i have/got/have_got/own/carry/am_carrying/am_holding, what i have/am_carrying/am_holding, my inventory/items/stuff/things`,
    '-, on me, in K',
  ],
  [
    'inventory',
    `check, show, list, view, open, see, display, examine, x, search, inspect, review, count, show/tell me, look/peek at/in/through/inside, what is in, what are,
    go/rummage/dig through, ${LOOK} at/in, check/see what is in, pat~down`,
    'K, my? items/stuff/things/gear/equipment',
  ],
  [
    'exits',
    `exits, ways, directions, where can/do/could i/we go, which/what way/ways/direction/directions can i/we go, what/where are the exits, where is the exit/way_out,
    list/show/check me? the? exits, what exits are there, how do/can i get out, look for an/the/a? exit/exits/way_out, is there a way out, are there any exits`,
    '-',
  ],
  [
    'examine',
    `examine, x, ex, exam, inspect, study, check, check~out, look/l/peer/stare/gaze/glance/peek/squint at/on/toward, look~over, look, l, observe, view, describe, see, watch, scrutinize, scrutinise,
    investigate, regard, admire, survey, scan, eye, consider, analyze, analyse, appraise, assess, size~up, scope~out, behold, identify, count, ${LOOK} at, look closer at,
    tell me more? about, show me, what/who is/are, look out/through/out_of/up/down/around`,
    'X',
  ],
  [
    'examine',
    'what does/do/is/has',
    'X look like, W have/hold/carry/holding/carrying/got/doing/wearing',
  ],
  ['examine', 'give', 'X a close/closer/good/quick? look/once_over/glance'],
  ['peek', `look/l/peer/peek/gaze ${IN}, ${LOOK} ${IN}`, 'X'],
  ['gaze', 'look/l/peer/gaze/glance/stare', 'P'],
  [
    'search',
    `search, look/l/peer/peek/check/feel/reach/see/dig ${IN}/under/underneath/beneath/behind/among, ${LOOK} ${IN}/under/behind, rummage/root/rifle/sift/dig/hunt/poke/search around? in/through/among,
    frisk, ransack, comb, scour, see/check? what is ${IN}/on/under/behind, is there anything ${IN}/on/under/behind, turn~over, search under/behind/around, feel/reach down/around`,
    'X, X for T',
  ],
  ['search', 'what does/do', 'X contain/hold'],
  ['search', 'see/check what is hidden/hiding, look for something/anything', 'in/under/behind X'],
  ['search', 'feel/root/poke/dig/rummage around/about', 'in? X'],
  [
    'search-here',
    'search, rummage, forage, hunt, look for clues/things/anything/something',
    '-, around, G',
  ],
  [
    'read',
    'read, peruse, skim, decipher, consult, browse, read~out, read~aloud, leaf/flip/read/thumb through, read what is written? on',
    'X, -',
  ],
  ['read', 'what does/do', 'X say/read'],
  [
    'where',
    'where is/are, find, locate, look/search/hunt for, seek, do i/we still? have, have i got, am i still? carrying/holding, is/are there, who has, can i see',
    'any? X',
  ],
  ['where', 'where did i leave/put/drop/see', 'X'],
  ['where', 'is/are', 'X still? here/around'],
];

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
    'dig, excavate, shovel, dig~up, dig~out, dig a hole',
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
    how many points do i have, how do i win`,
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
    what should/do/shall i/we do now/next?, what am i supposed/meant to do, i do not know what to do`,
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

export const COMMANDS: readonly Line[] = [
  ...ABOUT_THE_GAME,
  ...MOVING,
  ...HANDLING,
  ...LOOKING,
  ...SPEAKING,
  ...DOING,
];
