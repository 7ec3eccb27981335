/**
 * A line of grammar gives the ways to say one command: `[meaning, verb phrases, what may follow]`,
 * in the notation of phrases.ts. In a verb phrase, `~` joins a particle that may also come after
 * the object.
 *
 *   X the object   Y a second object   W a person   S where X is now   P a way or a place
 *   T any words    G the ground        K the player's pockets          N a save's name
 *   - nothing
 *
 * A meaning such as `push/pull` is the first of those that the world has a rule for, or else the first.
 */

export type Line = readonly [meaning: string, verbs: string, follows: string];

export const IN = 'in/into/in_to/inside/inside_of/within';
export const ON = 'on/on_to/on_top_of/atop';
export const FROM =
  'from/off/off_of/out_of/out_from/from_off/from_inside/from_out_of/from_under/from_behind';
export const WITH = 'with/w/using/by_using/by_means_of/with_the_help_of';
export const TOOL = `X, X ${WITH} Y, -`;
export const TAKEN = `X, X ${FROM} S, -`;
export const PUT =
  'put/place/set/lay/stick/pop/plop/plonk/slip/slide/stash/stow/store/deposit/drop/leave/rest/tuck/stuff/dump';
export const LOOK =
  'have/take/get a/another quick/good/close/closer/better/careful/long/little/proper? look/peek/glance/gander';
export const WALK = `go/walk/run/head/move/travel/proceed/step/wander/stroll/march/hurry/rush/dash/sprint/jog/venture/journey/trek/hike/amble/saunter/creep/sneak/tiptoe/crawl/come/continue/advance/scurry/stride/trudge/race/slip/duck/pop/nip/scramble/clamber/squeeze/wade/navigate/backtrack/mosey/trot/bolt/skip/stumble/plunge/delve`;
