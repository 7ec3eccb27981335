/**
 * Everyday words that lie one slip of the finger from others. Someone who types one probably meant
 * it, so it is never corrected: the "good coin" is not the gold one.
 */

export const REAL_WORDS: ReadonlySet<string> = new Set(
  `bake ball band bank bar bare bark barn base bat bath bead beam bean bear bed bee beer beet bell belt bend bent best bike bill bin bit
  black blank blue board boat bold bolt bomb bone bowl boy brass brick bright brown bug bull bun bush cab cage calf camp can cane cap cape
  car card care cart cat cave chain chair chart cheap chin clam claw clay clock cloth cloud coal coat cod code coil cold comb cone cook cool
  cope copper core corn cot cove cow crab crate crave crop crow crown cub cube curve dark dart date dead deal dear deer desk dine dirt dirty dish
  dock doll dome dope dorm dove drag drain dream drip drum duck dull dust ear east face fake farm fat fate fear feed fern file filed film fire
  fish fist flag flat flood flour fog foil fold food fool foot fork fort fox frog gale game gap gape gate gave gear germ gift gild gilt glad glass
  glove glue goad goal goat god golf good gourd grape grass grave green grin grip grub gull gum gun hair half hall ham hare harp hat hate hay heap
  heart heat heel hen herb hill hive hole home hood hook hope horn horse hose hot house ice iron jam jar jaw join keg kettle kid king kit kite
  lace lake lamb lame lamp land lane lard late lawn lead leaf leg lid lime limp line link lion lip list live loan log loin lone loop lord love
  luck lump maid mail male mane mask mast meal meat milk mill mind mine mint mist mole moon mop moss moth mouse mud nail neck nest net new nose nut
  oak oar oven owl page pail pain paint pale pan pant park pea pear peg pen pet pie pig pile pill pin pine pink pipe pit plan plant plate plum
  pond pool pope pork port post pot pub pump pup rack rag rail rain rake ram ramp rat red rice rich ride rim ripe road robe rock rod role roof
  root rose rot rust sail sake salt sand sea seal seed sheep sheet shelf shell shiny ship shirt shop shot shout silk sink skin sky slab slime slot
  snail snake snow soap sock soup spoon star stem stew stool stop store storm stove straw sun tail tale talc tame tank tape tar tea teak tear tent
  tick tide tile tin toad toe tomb tool top tower town toy train trap tray tree tub tube van vase vest vine wall wand war wasp wax web weed well
  wheel whip white wig wine wing wire wolf wool word worm yarn yield`.split(/\s+/),
);
