/** What a cell means. The theme turns a role into a colour, so games never name one. */
// prettier-ignore
export const ROLES = [
  // Text, from loudest to quietest, then the parts of the interface.
  'text', 'title', 'accent', 'muted', 'faint', 'border', 'key', 'selected',
  'success', 'warning', 'danger',
  // Boards.
  'wall', 'player', 'item', 'goal', 'done', 'trail', 'frontier', 'path',
  // Their darker sides, for sprites.
  'wallShade', 'itemShade', 'doneShade', 'dangerShade',
  // Quiet enough to stand behind a glyph.
  'floor', 'panel', 'highlight',
  // A scale from cold to hot.
  'heat1', 'heat2', 'heat3', 'heat4', 'heat5',
  // For things that differ only in being different.
  'red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple',
] as const;

export type Role = (typeof ROLES)[number];

export const RAINBOW: readonly Role[] = ROLES.slice(ROLES.indexOf('red'));

/** What the terminal can show. Without colour, a state must differ in its glyph. */
export interface Look {
  readonly color: boolean;
  readonly unicode: boolean;
}

const NUMBERS = new Map(ROLES.map((role, index) => [role, index]));

/** A role and a background in one number: the background, counted from 1, is the high byte. */
export const packStyle = (role: Role, background?: Role): number =>
  (NUMBERS.get(role) ?? 0) | (background ? ((NUMBERS.get(background) ?? 0) + 1) << 8 : 0);

export const unpackStyle = (style: number): { role: Role; background?: Role } => ({
  role: ROLES[style & 0xff],
  background: style >> 8 ? ROLES[(style >> 8) - 1] : undefined,
});
