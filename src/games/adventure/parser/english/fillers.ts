/** What people wrap a command in: politeness, intent, manner, gesture and purpose. */
import { Phrases } from '../phrases.js';

const WE = 'i/we';
const GROUND = 'ground/floor/grass/dirt/earth/soil/mud';

/** May come before a command, any number of them. */
export const OPENERS = new Phrases(`
  mine, ok, okay, k, alright, all right, right, well, so, now, and, but, also, then, next, first, firstly,
  first of all, second, lastly, last, finally, afterward/afterwards, after that/this/which, again,
  hm/hmm/hmmm/um/umm/uh/er/erm/ah/oh/ooh/aha/wow/hey/yo/oi/lol, yes/yeah/yep/sure/fine/good/great/cool,
  hello/hi, thanks, thank you, sorry, excuse/pardon me, anyway, actually, maybe, perhaps, just, still,
  here you go/are, come on, go on, go ahead, go, do, quick, hurry up?, listen, look, wait, instead, meanwhile, for now,
  in that case, on second thought/thoughts, to start/begin with?, start/begin by, once there/inside/outside/done,
  while ${WE} am/are here/there, while here/there, before ${WE} go/leave, before leaving/going, from here/there,
  i, we, you, me, the? player, my character/hero, ${WE} will/shall/should/must/might/could/can/would/am/are/do/need/want,
  ${WE} had/would? better, better, best, ${WE}? might/may as well, ${WE} would rather, you should/must/can/may/will,
  ${WE}/you? want/wish/need/have/got/ought/intend/plan/mean/meant/choose/chose/decide/decided/hope/wanted to,
  ${WE}? would? like/love/prefer to, ${WE} want/need/would_like you to, ${WE} have got/decided to,
  ${WE}? am/are? going/about/ready/trying/planning to, ${WE}? feel like, ${WE} fancy, id like/love to, ill,
  ${WE}? think/guess/suppose/reckon/believe/figure that?, ${WE} wonder if, i was wondering/hoping if?,
  let us/me, allow me to, help me to?, can/could/may/might/shall ${WE}, can/could/would/will you,
  would/do you mind if_i?, mind if i, would you be so kind as to, be so kind as to, be a dear and,
  is it ok/okay/alright/possible to/if_i, would it be ok/okay/possible to/if_i, if possible,
  if ${WE}/you can/may/could/would/please, if you do/would not mind, how/what about, why not, why do not ${WE}/you,
  it_is? time to/for_me_to, it is best/better to, it would be good/nice/best/wise to,
  try/attempt/proceed/continue/start/begin/remember/manage/dare to?, see if ${WE}/you can,
  do not forget/hesitate to, make/be sure to/you/i, feel free to, have/make me/my_character,
  my next move is to, what i want to do is, the plan is to`);

/** May come after a command, any number of them. */
export const CLOSERS = new Phrases(`
  thanks, thank you very_much?, cheers, ok, okay, lol, sir, mate, buddy, pal, dude, friend, my friend,
  my? good sir/man, madam, right? now, right/straight away, at once, asap, first, next, last, too, as well,
  also, then, again, once, once more/again, one more time, instead, after all, anyway, already, though, today,
  anymore, any more, for now/me/us/myself/someone/someone_else/later/safekeeping/good/free/keeps/luck/fun/once, for safe keeping, for good luck/measure,
  for a moment/bit/while/second/minute/sec/change, a bit/little/moment/second/while, some more, real quick,
  quick, fast, hard, shut, tight, with care/caution/haste/a_smile/a_bow/a_flourish/respect/pleasure, in detail,
  in more detail, up close, more? closely, closer, all over, at last, on foot, by hand, myself,
  with my bare/own/right/left? hand/hands/fingers, with both hands, in/into my hand/hands,
  if ${WE}/you can/may/could/would/will/please/like, if possible, if you do/would not mind, if that is ok/okay/alright,
  will/would/could/can you, shall we, ${WE} go, one at a time, one by one, i think/guess/suppose/said, just? in case, why not, back, out loud, aloud, to myself,
  right/over/in/down/up/out/around/from? here/there, yonder, nearby, ahead, in front of me, before me, at my feet,
  by my feet, next to me, beside me, with me, along, where i am/stand, where i am standing, on the way in/out?,
  as a/an? small/little? gift/present/bribe/tip/payment/toll/offering/reward/token/souvenir/thank_you/donation,
  as a token/gesture/sign of goodwill/thanks/friendship/gratitude/peace, as a peace offering,
  for his/her/their/your trouble/troubles/help/time/service, to keep/hold, to hold on to, to look after,
  for clues/anything/something/items/details, for anything/something useful/interesting/hidden/else`);

/** Manner, which may stand anywhere and changes nothing. */
export const ADVERBS = new Phrases(`
  please, kindly, just, simply, really, very, actually, maybe, perhaps, probably, possibly, definitely, finally,
  carefully, cautiously, gently, softly, quietly, silently, slowly, quickly, swiftly, rapidly, hastily, hurriedly,
  immediately, promptly, briefly, casually, calmly, boldly, bravely, eagerly, happily, gladly, cheerfully,
  politely, nicely, respectfully, humbly, sweetly, graciously, generously, reluctantly, grudgingly, nervously,
  warily, gingerly, delicately, firmly, tightly, loudly, thoroughly, closely, properly, neatly, safely, sneakily,
  stealthily, discreetly, secretly, greedily, directly, briskly, confidently, curiously, deftly, lightly, sadly,
  intently, warmly, solemnly, triumphantly, timidly, sheepishly, angrily, forcefully, fully, completely, currently,
  exactly, basically, honestly, literally, totally, absolutely, certainly, obviously, hopefully, nonchalantly,
  nice, lovely, pretty, beautiful, precious, trusty, wretched, silly, dumb, useless, mysterious, friendly,
  damn, damned, darn, bloody, freaking, frigging, fucking, goddamn, stupid, blasted, straight`);

/** From one of these on, the rest of a clause only gives a reason. */
export const REASONS = new Phrases(`
  so that? ${WE}/he/she/it/they/my/you/the, so as to, in order to, because, cause, cos, since, as ${WE}/it/he/she,
  in case, in the hope, hoping, to see/check/find_out/learn if/what/whether/how/where/who, and see what/if/whether,
  to be safe/sure/nice/polite/kind, to make sure/room/him/her/friends, to keep him/her/it/them, to free/lighten my,
  to get rid/past/by/through, to add to, to take with, to use/spend/sell later, to give to, to buy his/her/my, to win him/her, to bribe/thank/please/appease/calm/distract him/her/them,
  before ${WE}/someone/somebody/anyone/anybody/he/she/it/they/leaving/going/heading, before the/that/this/anything/something, while, whilst,
  as fast/quickly/quietly/soon/quick/hard/carefully/best as, like a/an, for later/future/my/his/her/good,
  without hesitation/delay/a_word/a_sound/further/a_second/fear/regret,
  it might/may/could/will/looks/seems, ${WE} might/may/could need, ${WE} do not need/want it/them`);

/** What a body does on its way to a real action. As one step of a chain it is passed over. */
export const GESTURES = new Phrases(`
  bend/stoop/kneel/crouch/lean/squat/reach down/over/out/forward/in?, turn around/round/back, stop, pause,
  walk/go/step/move/come/run/head over/closer/up/forward, stand/get up, go, come, try, hurry, go ahead,
  take a deep? breath, smile, nod, bow, sigh, shrug, hold out my hand, reach in/into my pocket/pockets,
  open my hand, be brave/nice/polite/careful/quick/generous, gather my courage, change/changed my mind,
  i changed my mind, i have changed my mind, i am done/finished here/with_it, that is enough, enough`);

/** At the end of a line, it takes back the whole of it. */
export const RETRACTIONS = new Phrases(`
  never mind, forget it/that, cancel that?, scratch that, just kidding, or not, or maybe not, no, nope, nah, not,
  do not, actually/wait no/do_not, no wait, not really`);

export const NEGATIONS = new Phrases(`
  not, never, nothing, neither, nor, none, avoid, refuse, refrain, ignore, no need/way, pretend, almost, nearly, hardly, barely, hypothetically, stop`);

/** Begin a question that asks about an action, and does not order it. */
export const QUESTIONS = new Phrases(`
  what, where, who, why, how, when, which, whose, is, are, was, were, am, does, did, has, should i/we, do i/you/we,
  have i/you, will i/it/he/she/the, would it/he/she/the, if`);

export const CHAIN_WORDS = new Phrases('then, after that/which, afterward/afterwards, followed by');

export const THE_GROUND = new Phrases(`
  the/this? ${GROUND}, the? cave/stone/dusty/grassy/cold/bare floor/ground, my feet, here`);

export const POCKETS = new Phrases(`
  my/your/the? inventory/inv/pocket/pockets/hand/hands/fingers/grasp/bag/pack/backpack/purse/pouch/wallet/possession/possessions/person/belongings`);

/** Begin a clause on what the player will not do. */
export const REFUSALS = new Phrases(`
  do/will/would/should/must/can not, never, no need to/for, not going to, no longer, ignore, ignoring, forget, forget about,
  never mind, instead of, rather than, without`);

/** Begin a clause that only says how things are. */
export const REMARKS = new Phrases(`
  ${WE} am/are/was/feel/felt/like/love/hate/see/notice/spot/hear/hope/bet/wonder/changed/regret/miss/trust/made,
  ${WE} have had/seen/no/been, it/that/this/there/he/she/they/nothing is/are/was/looks/seems/might/could/will/would/deserves/can,
  time to/for, it is time, enough of/with?, nothing here/else/more, what a/an, such a, since, because, now that, once/when/while i/we/in/inside/back/at,
  finders keepers, easy come, why not, here goes, here we go, oh no, oops, whoops, my bad, good idea, nice, ooh`);

export const COPULAS = new Phrases(
  "is, 's, are, was, looks, look, seems, seem, sounds, deserves, belongs, might, could, must, should, can, will, has",
);

/** Follow a quotation, to say who spoke it. */
export const ATTRIBUTIONS = new Phrases(
  'i say/said/tell/told/ask/asked/whisper/shout/yell/call/beg/demand/plead/reply/answer/announce/add',
);

/** Take back the command before them, in favour of what follows. */
export const AMENDMENTS = new Phrases(
  'no wait, wait no, actually no, i mean/meant, or rather, make/scratch that',
);
