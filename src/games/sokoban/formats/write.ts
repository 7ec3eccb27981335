/** Writes levels in the .sok form, which is XSB with `Key: value` notes and solutions. */
import type { Drawing } from '../rules/level.js';
import { scoreOf } from '../rules/lurd.js';
import type { Details } from './collection.js';
import { writeBoard } from './xsb.js';

const MOVES_A_LINE = /.{1,70}/g;

/** One level, ending in a line break. Join several with an empty line to make a collection. */
export function writeLevel(
  level: Drawing,
  { title, author, chapter, par, comment }: Partial<Details> = {},
  solutions: readonly string[] = [],
): string {
  const notes = Object.entries({ Title: title, Author: author, Chapter: chapter, Par: par })
    .concat([['Comment', comment]])
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([key, value]) => `${key}: ${String(value).replace(/\s+/g, ' ')}`);
  const recordings = solutions.filter(Boolean).flatMap((lurd) => {
    const { moves, pushes } = scoreOf(lurd);
    return ['', `Solution ${moves}/${pushes}`, ...(lurd.match(MOVES_A_LINE) ?? [])];
  });
  return [writeBoard(level), ...notes, ...recordings, ''].join('\n');
}
