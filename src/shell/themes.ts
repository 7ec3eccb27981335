/** Turns roles into colours. */
import { unpackStyle, type Look, type Role } from '#kit';
import type { Settings } from './settings.js';

const DEFAULT = 0x1ff;
const BOLD = 1;
const INVERSE = 8;

/** Each role's xterm colour on a dark terminal, on a light one, and on one with 16 colours. */
const COLORS: Record<Role, [dark: number, light: number, basic: number]> = {
  text: [DEFAULT, DEFAULT, DEFAULT],
  title: [231, 16, 15],
  accent: [214, 166, 11],
  muted: [246, 241, 7],
  faint: [240, 248, 8],
  border: [61, 103, 12],
  key: [117, 25, 14],
  selected: [214, 166, 11],
  success: [114, 28, 10],
  warning: [221, 130, 11],
  danger: [203, 160, 9],
  wall: [60, 103, 7],
  player: [87, 26, 14],
  item: [179, 172, 11],
  goal: [211, 162, 13],
  done: [114, 34, 10],
  trail: [31, 74, 6],
  frontier: [177, 128, 13],
  path: [220, 172, 11],
  wallShade: [238, 146, 8],
  itemShade: [130, 94, 3],
  doneShade: [28, 22, 2],
  dangerShade: [124, 88, 1],
  floor: [234, 255, 0],
  panel: [235, 254, 0],
  highlight: [238, 189, 4],
  heat1: [24, 153, 6],
  heat2: [30, 115, 2],
  heat3: [142, 185, 3],
  heat4: [172, 215, 5],
  heat5: [160, 203, 1],
  red: [203, 160, 9],
  orange: [215, 166, 3],
  yellow: [221, 136, 11],
  green: [114, 28, 10],
  cyan: [80, 30, 14],
  blue: [75, 26, 12],
  purple: [177, 91, 13],
};

const PALETTES = ['dark', 'light', 'basic'];
const BOLD_ROLES = new Set<Role>(['title', 'accent', 'key', 'player', 'danger']);

export interface Theme {
  readonly look: Look;
  /** A packed style as blessed's attribute: flags, then foreground, then background. */
  attribute(style: number): number;
}

function detectPalette(env: NodeJS.ProcessEnv): Settings['theme'] {
  if (env.NO_COLOR) return 'mono';
  if (/^(linux|vt\d+|ansi|cons25)$/.test(env.TERM ?? '')) return 'basic';
  return /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
}

function detectUnicode(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return env.TERM !== 'linux' && (!locale || /utf-?8/i.test(locale));
}

export function createTheme({ theme, glyphs }: Settings, env: NodeJS.ProcessEnv): Theme {
  const palette = PALETTES.indexOf(theme === 'auto' ? detectPalette(env) : theme);
  const unicode = glyphs === 'auto' ? detectUnicode(env) : glyphs === 'unicode';
  const color = (role?: Role) => (role && palette >= 0 ? COLORS[role][palette] : DEFAULT);
  const attributes = new Int32Array(0x10000);
  const compute = (style: number) => {
    const { role, background } = unpackStyle(style);
    const flags = role === 'selected' ? INVERSE : BOLD_ROLES.has(role) ? BOLD : 0;
    return (flags << 18) | (color(role) << 9) | color(background);
  };
  return {
    look: { color: palette >= 0, unicode },
    attribute: (style) => (attributes[style] ||= compute(style)),
  };
}
