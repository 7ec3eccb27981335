/** Expands run lengths, as in `3#4-p.#` and `2(3(dr)R)`. Boards and moves share the notation. */
import { MAX_DEPTH } from './limits.js';

/** What is wrong, and its index in the text. */
export interface Fault {
  readonly fault: string;
  readonly index: number;
}

const TOKEN = /(\d*)(\(|\)|[^\d()]|$)([^\d()]*)/g;

/** Each length is known before it is built, so `999999999#` costs no memory. */
export function expandRuns(text: string, limit: number, tooLong: string): string | Fault {
  const open: { before: string; count: number; index: number }[] = [];
  let group = '';
  let length = 0;
  for (const { 0: token, 1: digits, 2: char, 3: rest, index } of text.matchAll(TOKEN)) {
    if (token === '') break;
    const count = digits ? Number(digits) : 1;
    if (count > limit) return { fault: tooLong, index };
    if (digits && (char === '' || char === ')')) {
      return { fault: 'this count has nothing after it to repeat', index };
    }
    let repeated = char;
    let times = count;
    if (char === '(') {
      if (open.length === MAX_DEPTH) {
        return { fault: `brackets are nested deeper than the limit of ${MAX_DEPTH}`, index };
      }
      open.push({ before: group, count, index });
      group = repeated = '';
    } else if (char === ')') {
      const outer = open.pop();
      if (!outer) return { fault: 'this bracket was never opened', index };
      length -= group.length;
      [repeated, times, group] = [group, outer.count, outer.before];
    }
    length += repeated.length * times + rest.length;
    if (length > limit) return { fault: tooLong, index };
    group += repeated.repeat(times) + rest;
  }
  return open.length > 0 ? { fault: 'this bracket is never closed', index: open[0].index } : group;
}
