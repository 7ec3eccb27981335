/** The ways to move about, and to look at things. */
import { IN, LOOK, WALK, type Line } from './notation.js';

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
