/** Tells the boards in a text file from the prose, the moves and the ornaments around them. */
import { BOX } from '../rules/level.js';
import { layOut, readBoard, squaresOf, type Board, type Layout, type Row } from './board.js';
import { checkSquares, MAX_SIDE } from './limits.js';

/** A board, and the indexes of its first line and of the line after its last. */
export interface FoundBoard {
  readonly board: Board;
  readonly start: number;
  readonly end: number;
}

interface Block {
  readonly rows: readonly Row[];
  readonly layout: Layout;
  readonly start: number;
  readonly end: number;
}

const BOARD_CHARS = /^[-#@+$*._ \t\u00a0WpPbB\d()|]+$/;
/** The first thing in a row is a wall, or a box on a goal that stands in for one. */
const WALLED = /#|^[-_\s\d(|]*(\*|[WB].*[WB]|\dW)/;
/** Floor, decoration, or a row that has lost its walls. `+++` is only a rule across the page. */
const UNWALLED = /^(?=.)[-_$*.\s]*([@+][-_$*.\s]*)?$/;
const OPENS_COMMENT = /^[\s;]*comment\s*:/i;
const CLOSES_COMMENT = /^[\s;]*comment[-_ ]?end\b/i;

/** A row that may be the first of a board. `#12` is a title. */
const opensBoard = (text: string) =>
  BOARD_CHARS.test(text) &&
  (WALLED.test(text) ? !/\d$/.test(text) : /[$.]/.test(text) && UNWALLED.test(text));

/** Within a board, a row may be all floor, lack its walls, or hold a slip of the finger. */
function continuesBoard(text: string): boolean {
  if (opensBoard(text)) return true;
  if (BOARD_CHARS.test(text)) return UNWALLED.test(text) || /\|$|^\d+[-_]$/.test(text);
  return /^[-_\s]*#/.test(text) && text.endsWith('#') && !/[a-z]{3}/i.test(text);
}

/** Walls alone are an ornament, unless they make a room that lacks its pieces. */
function isBoard({ rows, layout }: Block): boolean {
  const text = rows.map((row) => row.text).join('\n');
  if (/[@+pP]/.test(text)) return /[#W*B]/.test(text) && text.length > 3;
  if (layout.problem) return /\$/.test(text) || rows.every((row) => BOARD_CHARS.test(row.text));
  if (layout.height < 3 || !/[#W]/.test(text)) return false;
  if (/[$.*bB]/.test(text)) return true;
  const [top, second] = layout.rows.map((row) => row.text.trim());
  return /^#{3,}$/.test(top) && second !== top && layout.rows.at(-1)?.text.trim() === top;
}

/**
 * The last line of the `Comment:` block that opens at `start`. A board in there is only a picture.
 */
export function endOfComment(lines: readonly string[], start: number): number {
  if (!OPENS_COMMENT.test(lines[start])) return start;
  for (let i = start + 1; i < lines.length && !OPENS_COMMENT.test(lines[i]); i++) {
    if (CLOSES_COMMENT.test(lines[i])) return i;
  }
  return start;
}

/** A row, without any remark after it. */
function rowText(line = ''): string {
  const remark = line.indexOf(';');
  return (remark > 0 ? line.slice(0, remark) : line).trimEnd();
}

function* findBlocks(lines: readonly string[], file?: string): Generator<Block> {
  let squares = 0;
  for (let start = 0; start < lines.length; start++) {
    let text = rowText(lines[start]);
    if (!opensBoard(text)) {
      start = endOfComment(lines, start);
      continue;
    }
    const rows: Row[] = [];
    let end = start;
    do rows.push({ text, line: ++end });
    while (continuesBoard((text = rowText(lines[end]))));
    const layout = layOut(rows);
    checkSquares((squares += squaresOf(layout)), file);
    yield { rows, layout, start, end };
    start = end - 1;
  }
}

/** The one whole level that these blocks make, if only stray empty lines had parted them. */
function rejoin(blocks: readonly Block[], file?: string): FoundBoard | undefined {
  if (blocks.length < 2) return undefined;
  const board = readBoard(layOut(blocks.flatMap(({ rows }) => rows)), file);
  const isWhole = board.level?.tiles.filter((tile) => tile & BOX).length === board.boxes;
  return isWhole ? { board, start: blocks[0].start, end: blocks.at(-1)!.end } : undefined;
}

export function findBoards(lines: readonly string[], file?: string): FoundBoard[] {
  const found: FoundBoard[] = [];
  let broken: (Block & FoundBoard)[] = [];
  const settle = () => {
    const whole = rejoin(broken, file);
    for (const board of whole ? [whole] : broken.filter(isBoard)) found.push(board);
    broken = [];
  };
  for (const block of findBlocks(lines, file)) {
    const { start, end } = block;
    const board = readBoard(block.layout, file);
    const last = broken.at(-1);
    const isApart = last && (start > last.end + 1 || lines[last.end].trim() !== '');
    if (last && (board.level || isApart || broken.length === MAX_SIDE)) settle();
    if (board.level) found.push({ board, start, end });
    else broken.push({ ...block, board });
  }
  settle();
  return found;
}
