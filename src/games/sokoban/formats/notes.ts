/** The text between boards: titles, `Key: value` notes, solutions and saved games. */
import { replay } from '../rules/lurd.js';
import type { Board } from './board.js';
import type { Recording } from './collection.js';
import { endOfComment } from './find-boards.js';
import { findRecordings, type Found } from './moves.js';

/** Lines with no empty one among them. */
export interface Paragraph {
  readonly lines: string[];
  keys?: Map<string, string>;
  /** No empty line parts it from the board or the moves above. */
  readonly attached: boolean;
  /** It follows a recording, and so tells of that and not of the level. */
  readonly late: boolean;
}

export interface Notes {
  readonly paragraphs: readonly Paragraph[];
  readonly recordings: readonly Recording[];
  /** The last paragraph, if no recording comes after it. It may belong to the next board. */
  readonly last?: Paragraph;
}

/** Any other word before a colon may be part of a title, as in `Maze: 12`. */
const KEY =
  /^(title|name|author|copyright|collection|chapter|par|comment|date[\w ]*|time|solver|optimizer|solution|e-?mail|web ?site|description|id)\s*:(.*)/i;

const tidy = (text: string) =>
  text
    .replace(/^[\s;]+/, '')
    .replace(/\s+/g, ' ')
    .trimEnd();

/** A short line that nothing announces is taken for a word, unless it wins the level. */
function isWord({ announced, recording: { text } }: Found, readBoard?: () => Board): boolean {
  const word = text.trim();
  if (announced || word.length > 12) return false;
  const level = /^[udlr]+$/i.test(word) && readBoard?.().level;
  return !(level && replay(level, word.toLowerCase()).solves);
}

/** Reads the lines after a board, or before the first. `first` is the number of the first line. */
export function readNotes(
  lines: readonly string[],
  first: number,
  file?: string,
  readBoard?: () => Board,
): Notes {
  const found = findRecordings(lines, first, file).filter((one) => !isWord(one, readBoard));
  const paragraphs: Paragraph[] = [];
  let last: Paragraph | undefined;
  let open: Paragraph | undefined;
  let passed = 0;
  for (let i = 0; i < lines.length; i++) {
    if (i === found[passed]?.start) {
      i = found[passed++].end - 1;
      open = last = undefined;
      continue;
    }
    const text = lines[i] && tidy(lines[i]);
    if (text.startsWith('::') || !/[^-=_*#~`\s]/.test(text)) {
      open = undefined;
      continue;
    }
    if (!open) {
      const attached = i === (found[passed - 1]?.end ?? 0);
      open = last = { lines: [], attached, late: passed > 0 };
      paragraphs.push(open);
    }
    const keyed = KEY.exec(text);
    if (!keyed) {
      open.lines.push(text);
      continue;
    }
    const [, key, value] = keyed;
    const end = endOfComment(lines, i);
    if (!open.keys?.has(key.toLowerCase())) {
      const whole = [value, ...lines.slice(i + 1, end)].join(' ');
      (open.keys ??= new Map()).set(key.toLowerCase(), tidy(whole));
    }
    i = end;
  }
  return { paragraphs, recordings: found.map(({ recording }) => recording), last };
}

/**
 * The first value that these paragraphs give to any of `keys`, which are in order of preference.
 */
export function valueOf(paragraphs: readonly Paragraph[], ...keys: string[]): string | undefined {
  for (const key of keys) {
    for (const paragraph of paragraphs) {
      const value = paragraph.keys?.get(key);
      if (value) return value;
    }
  }
  return undefined;
}
