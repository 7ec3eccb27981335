/**
 * Proofs that a position is lost, cheap enough for the solver's hot loop. None is ever false, but
 * a position that passes them all may still be lost.
 */
import type { Level } from './level.js';

export class Deadlocks {
  /** 1 on each floor square from which a box could reach no goal, even with no other in its way. */
  readonly dead: Uint8Array;
  /** After `freezes`, the first `frozenCount` of these hold boxes that can never move again. */
  readonly frozen: Int32Array;
  frozenCount = 0;

  private readonly floor: Uint8Array;
  private readonly goals: Uint8Array;
  private readonly width: number;
  /** 1 on the boxes that the test under way still suspects of being frozen; else all 0. */
  private readonly suspect: Uint8Array;
  private readonly cleared: Int32Array;

  constructor(private readonly level: Level) {
    ({ floor: this.floor, goals: this.goals, width: this.width } = level);
    this.dead = findDeadSquares(level);
    this.suspect = new Uint8Array(level.floor.length);
    this.frozen = new Int32Array(level.boxes.length);
    this.cleared = new Int32Array(level.boxes.length);
  }

  /** Whether the box that was just pushed to `square` has lost the level. */
  isLostBy(boxes: Uint8Array, square: number): boolean {
    return this.dead[square] === 1 || this.freezes(boxes, square);
  }

  /** Every box that proves this position lost. */
  lostBoxes(boxes: Uint8Array): number[] {
    const lost = new Set<number>();
    const frozen = new Set<number>();
    for (let square = boxes.indexOf(1); square >= 0; square = boxes.indexOf(1, square + 1)) {
      if (this.dead[square]) lost.add(square);
      if (this.goals[square] || frozen.has(square) || !this.freezes(boxes, square)) continue;
      for (const box of this.frozen.subarray(0, this.frozenCount)) {
        frozen.add(box);
        if (!this.goals[box]) lost.add(box);
      }
    }
    return [...lost];
  }

  /**
   * Whether the box on `square` is held fast among boxes of which one is off its goal. It gathers
   * the boxes that hold each other, then lets go of each that could move once others have. Those
   * that are left have no first move. It allocates nothing, and takes time linear in their number.
   */
  freezes(boxes: Uint8Array, square: number): boolean {
    this.frozenCount = 0;
    if (!this.isHeld(boxes, square)) return false;
    const { suspect, frozen, cleared } = this;
    const { offsets } = this.level;

    let gathered = 0;
    suspect[(frozen[gathered++] = square)] = 1;
    for (let i = 0; i < gathered; i++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = frozen[i] + offsets[direction];
        if (boxes[next] && !suspect[next] && this.isHeld(boxes, next)) {
          suspect[(frozen[gathered++] = next)] = 1;
        }
      }
    }

    let pending = 0;
    for (let i = 0; i < gathered; i++) {
      if (!this.isHeld(suspect, frozen[i])) suspect[(cleared[pending++] = frozen[i])] = 0;
    }
    while (pending > 0) {
      const box = cleared[--pending];
      for (let direction = 0; direction < 4; direction++) {
        const next = box + offsets[direction];
        if (suspect[next] && !this.isHeld(suspect, next)) suspect[(cleared[pending++] = next)] = 0;
      }
    }

    let isOffGoal = false;
    for (let i = 0; i < gathered; i++) {
      const box = frozen[i];
      if (!suspect[box]) continue;
      suspect[box] = 0;
      frozen[this.frozenCount++] = box;
      if (!this.goals[box]) isOffGoal = true;
    }
    return isOffGoal;
  }

  /** Whether a box has no useful push on either axis, while `others` stay where they are. */
  private isHeld(others: Uint8Array, square: number): boolean {
    return (
      this.isBarred(others, square - 1, square + 1) &&
      this.isBarred(others, square - this.width, square + this.width)
    );
  }

  private isBarred(others: Uint8Array, before: number, after: number): boolean {
    const { floor, dead } = this;
    return (
      (floor[before] & floor[after]) === 0 ||
      (others[before] | others[after] | (dead[before] & dead[after])) !== 0
    );
  }
}

/** Pulls a lone box back from every goal. The floor that it never reaches is dead. */
function findDeadSquares({ floor, goals, offsets }: Level): Uint8Array {
  const dead = floor.slice();
  const live: number[] = [];
  for (let goal = goals.indexOf(1); goal >= 0; goal = goals.indexOf(1, goal + 1)) {
    dead[goal] = 0;
    live.push(goal);
  }
  for (const square of live) {
    for (const offset of offsets) {
      const from = square + offset;
      if (!dead[from] || !floor[from + offset]) continue;
      dead[from] = 0;
      live.push(from);
    }
  }
  return dead;
}
