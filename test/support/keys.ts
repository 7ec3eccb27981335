const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  'shift-up': '\x1b[1;2A',
  'shift-down': '\x1b[1;2B',
  'shift-right': '\x1b[1;2C',
  'shift-left': '\x1b[1;2D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f4: '\x1bOS',
  enter: '\r',
  escape: '\x1b',
  space: ' ',
  tab: '\t',
  'shift-tab': '\x1b[Z',
  backspace: '\x7f',
};

export const NAMED_KEYS = Object.keys(KEYS);

/** What a terminal sends for a named key. Anything else is typed as it stands. */
export const keyBytes = (key: string): string =>
  key.startsWith('ctrl-') ? String.fromCharCode(key.charCodeAt(5) - 96) : (KEYS[key] ?? key);

export const clickBytes = (x: number, y: number) =>
  `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

export const pasteBytes = (text: string) => `\x1b[200~${text}\x1b[201~`;

/** Where `text` first stands on a screen, as [x, y]. */
export function find(screen: string, text: string): [number, number] {
  const rows = screen.split('\n');
  const y = rows.findIndex((row) => row.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen}`);
  return [rows[y].indexOf(text), y];
}
