/**
 * A set of positions in one small room, numbered in the order they were found. A position is two
 * sets of squares, 32 to a word: the boxes, and all that the player can walk to. Keeping the second
 * costs one flood fill for each new position, and none for meeting an old one again.
 */
import type { Level } from '../rules/level.js';

/** A step up or down is a shift by the width, which must stay within a word. */
const MAX_WIDTH = 31;

export class Positions {
  count = 0;

  private readonly words: number;
  private readonly width: number;
  private readonly floor: Int32Array;
  /** The boxes of the position that is being looked up. */
  private readonly draft: Int32Array;
  private readonly boxes: Int32Array;
  private readonly reach: Int32Array;
  /** Open addressing, by the boxes alone. A slot holds a position's number plus one. */
  private readonly slots: Int32Array;

  constructor(
    { width, floor }: Level,
    private readonly capacity: number,
  ) {
    if (width > MAX_WIDTH) throw new RangeError(`The room is over ${MAX_WIDTH} squares wide`);
    this.width = width;
    this.words = (floor.length + 31) >> 5;
    this.floor = new Int32Array(this.words);
    floor.forEach((isFloor, square) => (this.floor[square >> 5] |= isFloor << square));
    this.draft = new Int32Array(this.words);
    this.boxes = new Int32Array(capacity * this.words);
    this.reach = new Int32Array(capacity * this.words);
    this.slots = new Int32Array(2 ** (33 - Math.clz32(capacity)));
  }

  canReach(position: number, square: number): boolean {
    return (this.reach[position * this.words + (square >> 5)] & (1 << square)) !== 0;
  }

  hasBox(position: number, square: number): boolean {
    return (this.boxes[position * this.words + (square >> 5)] & (1 << square)) !== 0;
  }

  /** Writes the squares of a position's boxes over `squares`, in ascending order. */
  listBoxes(position: number, squares: number[]): number[] {
    let found = 0;
    for (let word = 0; word < this.words; word++) {
      for (let bits = this.boxes[position * this.words + word]; bits; bits &= bits - 1) {
        squares[found++] = word * 32 + 31 - Math.clz32(bits & -bits);
      }
    }
    return squares;
  }

  /** The number of a position, which is added if it is new. -1 if there is no room for it. */
  add(boxes: readonly number[], player: number): number {
    this.draft.fill(0);
    for (const square of boxes) this.draft[square >> 5] |= 1 << square;
    return this.addDraft(player);
  }

  /** Like `add`, for the position that moving one box makes of another. */
  addMove(position: number, from: number, to: number, player: number): number {
    const { draft, boxes, words } = this;
    for (let word = 0; word < words; word++) draft[word] = boxes[position * words + word];
    draft[from >> 5] ^= 1 << from;
    draft[to >> 5] ^= 1 << to;
    return this.addDraft(player);
  }

  private addDraft(player: number): number {
    const { draft, boxes, slots, words } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ draft[word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    let slot = (Math.imul(hash, 0x85ebca6b) >>> 8) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = slots[slot] - 1;
      let word = 0;
      while (word < words && boxes[known * words + word] === draft[word]) word++;
      if (word === words && this.canReach(known, player)) return known;
    }
    if (this.count === this.capacity) return -1;
    const base = this.count * words;
    for (let word = 0; word < words; word++) boxes[base + word] = draft[word];
    this.flood(base, player);
    slots[slot] = ++this.count;
    return this.count - 1;
  }

  /** Fills a word at a time, and goes back a word whenever one spills into the word before it. */
  private flood(base: number, player: number): void {
    const { reach, floor, draft, words, width } = this;
    reach[base + (player >> 5)] = 1 << player;
    for (let word = Math.max(0, (player >> 5) - 1); word < words;) {
      const before = word > 0 ? reach[base + word - 1] : 0;
      const after = word + 1 < words ? reach[base + word + 1] : 0;
      const spilt = (before >>> 31) | (before >>> (32 - width)) | (after << 31) | (after << -width);
      const open = floor[word] & ~draft[word];
      const old = reach[base + word];
      let bits = old | (spilt & open);
      for (let last = 0; bits !== last;) {
        last = bits;
        bits |= ((bits << 1) | (bits >>> 1) | (bits << width) | (bits >>> width)) & open;
      }
      reach[base + word] = bits;
      word += word > 0 && (bits ^ old) << -width !== 0 ? -1 : 1;
    }
  }
}
