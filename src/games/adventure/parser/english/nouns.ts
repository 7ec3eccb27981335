/** The small words of noun phrases, and other words that people use for common things. */
import { expand, Phrases } from '../phrases.js';

export const DETERMINERS = new Phrases(`
  the, a, an, some, this, that, these, those, my, our, your, his, her, their, its, said, own, same, only, just,
  lone, last, single, remaining, nearby, nearest, closest, yonder, of, interior/side/back/bottom/top/edge/lid/handle/lock/keyhole of`);

export const EVERYTHING = new Phrases(`
  all, everything, every thing/item/object, each item/thing/object?, anything, whatever, what, it/them all,
  the whole? lot, the rest, the works, all/everything/anything else, all of it/them/that/this/these/those,
  all? of? the/my/these/those/his/her? things/items/objects/stuff/belongings/possessions/gear/loot/goods/contents,
  my entire/whole? inventory, everything/anything/whatever useful/valuable/portable/available/possible`);

export const EACH = new Phrases(
  'all, every, each, all of, each of, every one of, every last/single',
);
export const BOTH = new Phrases('both, both of, the? pair of, the? two of?');
export const ANY = new Phrases('any, either, one of, any one? of, either of, one');
export const OTHER = new Phrases('other, another');

export const EXCEPT = new Phrases(`
  except for?, but not?, not, and not, apart/aside from, other than, besides, save for?, excluding, minus, bar,
  without, leaving, instead of, rather than, with the exception of`);

export const AND = new Phrases('and also?, n, plus, as well as, along/together with');

export const IT = new Phrases('it, this, that, this/that/the one/thing, something, one');
export const THEM = new Phrases(
  'them, these, those, they, them both, both of them/these/those, both',
);
export const HIM = new Phrases(
  'him, her, he, she, you, someone, somebody, anyone, anybody, everyone, whoever',
);
export const ME = new Phrases('me, myself, self, yourself, my self/body');

/** Stand for any noun after an adjective: "the red one". */
export const STAND_INS = new Phrases(
  'one, ones, thing, things, item, items, object, objects, thingy',
);

/** Lead from a noun to where it is: "the coin on the table". */
export const WHERE = new Phrases(`
  in, on, from, off of?, inside of?, out of, within, at, atop, on top of, from inside/within/off/under,
  held/carried by, of`);
export const NEAR = new Phrases(`
  near to?, by, beside, next/close to, in front of, behind, under, beneath, underneath, outside`);

/** Come between a noun and where it is, and add nothing. */
export const LYING = new Phrases(`
  that/which/who is/are/was/lies/lie/sits, is, are, lying, laying, sitting, standing, resting, hanging, left,
  glinting, shining, that, which, right, over, still, here, there, around, in sight/view/reach`);

export const CARRIED = new Phrases(`
  that/which? i/we/you have/hold/own/carry/got/have_got/am_holding/am_carrying/are_holding/are_carrying on_me/with_me/left?,
  that/which? i/we have? just? took/taken/got/found/grabbed/collected/picked_up/brought earlier/before?`);
export const IN_SIGHT = new Phrases(`
  that/which? i/we/you can? see/saw/find/found/carry/reach, that/which? i/we/you can,
  that/which? i/we have/had? just? dropped/left/put_down earlier/before/here?`);
export const GIVEN = new Phrases(`
  that/which? i/we have/had? just? gave/given/handed/lent/paid/offered, that/which? he/she/you/they has/have/holds/took/got/is_holding/are_holding/is_carrying`);
export const HAS = new Phrases('has, holds, has got, is holding/carrying/keeping, took, gave me');

export const LEADING = new Phrases(
  'to, into, on, in, at, leading/going to/into?, that/which leads/goes to/into?',
);

export const NUMBERS: readonly string[] = 'one two three four five six seven eight nine ten'.split(
  ' ',
);
export const ORDINALS: readonly string[] =
  'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const KINDS = {
  person: 'person character figure stranger fellow npc human creature',
  he: 'man guy gentleman dude bloke chap sir mister lad',
  she: 'woman lady girl madam maam miss',
  lock: 'lock keyhole',
  door: 'handle knob doorknob latch',
  place: 'place room area location spot surroundings',
};

/** Words for any object of a kind, or of a pronoun. */
export const KIND_WORDS = new Map(
  Object.entries(KINDS).map(([kind, words]) => [kind, words.split(' ')]),
);

/** Each word of a group may stand for any other. Those after `>` stand for them, and not back. */
const GROUPS = `
  coin penny > money cash piece change currency treasure loot token, gold golden > yellow shiny shining gleaming glinting glittering,
  silver silvery > shiny shining gleaming glinting glittering,
  little small tiny wee, big large huge great giant enormous massive, burly > big large huge strong muscular beefy hefty brawny tough,
  old ancient aged elderly, wood wooden, rusty rusted, grey gray, red crimson scarlet, dark gloomy, tall high, open > wide grassy,
  cave cavern grotto > hole, field meadow pasture > grassland clearing plain open outdoors, forest wood woods, hall hallway corridor,
  guard sentry guardsman watchman sentinel > soldier watch, yard courtyard, cellar basement, attic loft, hut shack cabin cottage > house building,
  stair stairs staircase stairway steps, door > doorway entrance, gate gates > gateway entrance, hatch trapdoor, bush shrub, path track trail,
  lamp lantern > light, torch flashlight > light, candle > light, rope cord > line, string twine, box crate chest case > container, bag sack pouch satchel > container,
  bottle flask > container, cup mug goblet, bucket pail, jug pitcher, knife blade dagger > weapon, sword blade > weapon, axe ax hatchet,
  spade shovel, rock stone boulder, stone pebble, stick branch, pole rod staff, book tome volume journal diary, note letter message > paper,
  sign notice signpost placard, map chart, picture painting portrait, rug carpet mat, table desk, chair seat stool, sofa couch,
  cupboard cabinet closet wardrobe, coat jacket cloak, hat cap, boot shoe, gem jewel gemstone > treasure, statue sculpture idol,
  river stream brook creek > water, pond pool lake > water, fire flame flames, lever handle, bread loaf > food, apple > fruit food,
  cheese > food, cake > food, dog hound > animal, cat > animal, bird > animal, crow raven > bird, boat > vessel, key > keys`;

export const SYNONYMS = new Map<string, string[]>();
for (const group of GROUPS.split(',')) {
  const [equals, broader = []] = group
    .split('>')
    .map((words) => expand(words.trim().replaceAll(' ', '/')));
  for (const word of equals)
    SYNONYMS.set(word, [...(SYNONYMS.get(word) ?? []), ...equals, ...broader]);
}

const IRREGULAR = new Map(
  Object.entries({
    men: 'man',
    women: 'woman',
    people: 'person',
    mice: 'mouse',
    feet: 'foot',
    teeth: 'tooth',
    geese: 'goose',
    children: 'child',
  }),
);

/** What a word may be the plural of. */
export function singularsOf(word: string): string[] {
  if (IRREGULAR.has(word)) return [IRREGULAR.get(word)!];
  if (word.length < 4 || !word.endsWith('s')) return [];
  const forms = [/s$/, /es$/].map((ending) => word.replace(ending, ''));
  return [
    ...forms,
    word.replace(/ies$/, 'y'),
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
  ].filter((form) => form !== word);
}
