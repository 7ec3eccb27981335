/** Reads XSB and .sok collections, and decides which board each title and note belongs to. */
import type { Collection, Entry } from './collection.js';
import { lazyEntry } from './entry.js';
import { findBoards } from './find-boards.js';
import { linesOf } from './lines.js';
import { readNotes, valueOf, type Notes, type Paragraph } from './notes.js';

const NUMBERED = /^(level|puzzle|maze|screen)?[\s#.:]*\d+\b/i;
const MAX_TITLE = 200;

/** Where a file puts its titles. Only the two ends of the file show that for certain. */
type Style = 'line-above' | 'line-below' | 'keys-above';

function styleOf(gaps: readonly Notes[]): Style {
  const [header, ending] = [gaps[0], gaps[gaps.length - 1]];
  if (valueOf(ending.paragraphs, 'title', 'name')) return 'line-above';
  const hasKeysAbove = ({ last }: Notes) => last && valueOf([last], 'title', 'name');
  if (hasKeysAbove(header) && gaps.slice(0, -1).every(hasKeysAbove)) return 'keys-above';
  const hasLineBelow = ({ paragraphs: [first] }: Notes) =>
    first?.attached && !first.late && first.lines.length > 0;
  const isTitledAbove = gaps.length > 2 ? gaps[1].paragraphs.length > 1 : titleAbove(header);
  const isBelow = gaps.slice(1).every(hasLineBelow) && !isTitledAbove;
  return isBelow && !NUMBERED.test(titleAbove(header) ?? '') ? 'line-below' : 'line-above';
}

/** A line that stands alone is a title. So is a level's number, with any quoted name under it. */
function titleAbove({ last }: Notes): string | undefined {
  if (!last) return undefined;
  const [first = '', second = ''] = last.lines;
  if (last.lines.length === 1 && !last.keys) return first;
  if (!NUMBERED.test(first) || (last.attached && last.keys)) {
    return last.lines.slice(-1).find((line) => NUMBERED.test(line) && line.length < 20);
  }
  return /^['"]/.test(second) ? `${first} ${second}` : first;
}

export function readCollection(text: string, file?: string): Collection {
  const lines = linesOf(text, file);
  const boards = findBoards(lines, file);
  if (boards.length === 0) return { title: '', entries: [] };

  // Gap i comes before board i, and one more comes after the last.
  const gaps = [undefined, ...boards].map((before, i) => {
    const start = before?.end ?? 0;
    return readNotes(lines.slice(start, boards[i]?.start), start + 1, file, before?.read);
  });
  const header = gaps[0].paragraphs;
  const style = styleOf(gaps);
  const fileAuthor = valueOf(header, 'author', 'copyright');

  const entries = boards.map(({ start, read }, i): Entry => {
    const [above, below] = [gaps[i], gaps[i + 1]];
    const isNextsOwn = (paragraph: Paragraph) =>
      style === 'keys-above' && paragraph === below.last && i + 1 < boards.length;
    const notes = below.paragraphs.filter((paragraph) => !paragraph.late && !isNextsOwn(paragraph));
    if (above.last && (style === 'keys-above' || boards.length === 1)) notes.push(above.last);
    const titleLine = style === 'line-below' ? notes[0]?.lines[0] : titleAbove(above);
    const title = valueOf(notes, 'title', 'name') ?? titleLine ?? '';
    const par = valueOf(notes, 'par') ?? '';
    return lazyEntry(
      {
        number: i + 1,
        line: start + 1,
        file,
        title: title.replace(/^#+\s+/, '').slice(0, MAX_TITLE),
        author: valueOf(notes, 'author', 'copyright') ?? fileAuthor,
        chapter: valueOf(notes, 'chapter'),
        par: /^\d+/.test(par) ? parseInt(par) : undefined,
        comment: valueOf(notes, 'comment'),
        recordings: below.recordings,
      },
      read,
    );
  });

  const own = header.filter((one) => style !== 'keys-above' || one !== gaps[0].last);
  // A short line on its own at the top names the collection. A long one is prose.
  const [opening, ...more] = own[0] && own[0] !== gaps[0].last ? own[0].lines : [];
  const name = opening && more.length === 0 && opening.length <= 40 ? opening : '';
  return { title: (valueOf(own, 'collection', 'title') ?? name).slice(0, MAX_TITLE), entries };
}
