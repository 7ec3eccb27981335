/** Reads XSB collections. */
import { splitLines } from '#kit';
import { buildLevel } from '../rules/level.js';
import type { Collection, Entry } from './collection.js';
import { readRows } from './xsb.js';

export function readCollection(text: string, file?: string): Collection {
  const entries: Entry[] = [];
  let rows: string[] = [];
  [...splitLines(text), ''].forEach((line, index) => {
    if (/^[ _-]*[#*][-#@+$*._ ]*$/.test(line)) return void rows.push(line.trimEnd());
    if (rows.length === 0) return;
    const drawing = readRows(rows);
    const level = buildLevel(drawing);
    const { width, height } = drawing;
    const number = entries.length + 1;
    const at = { file, line: index - height + 1 };
    const listing = { ...at, number, title: `Level ${number}`, width, height, recordings: [] };
    entries.push(
      'flaw' in level
        ? { ...listing, boxes: 0, problem: { ...at, message: level.flaw } }
        : { ...listing, boxes: level.boxes.length, level },
    );
    rows = [];
  });
  return { title: '', entries };
}
