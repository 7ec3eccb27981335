/** A priority queue of numbers, lowest priority first, whose memory counts against the budget. */
import FlatQueue from 'flatqueue';
import type { Budget } from './budget.js';

/** Two numbers, in arrays that grow by half. */
const BYTES_AN_ENTRY = 24;

export class Queue {
  private readonly heap = new FlatQueue<number>();
  private paidFor = 0;

  constructor(private readonly budget: Budget) {}

  get length(): number {
    return this.heap.length;
  }

  /** Of the entry that `pop` would give. */
  get priority(): number {
    return this.heap.peekValue() ?? Infinity;
  }

  push(entry: number, priority: number): void {
    if (this.heap.length === this.paidFor) {
      this.budget.reserve(64 * BYTES_AN_ENTRY);
      this.paidFor += 64;
    }
    this.heap.push(entry, priority);
  }

  clear(): void {
    this.heap.clear();
  }

  /** The queue must not be empty. */
  pop(): number {
    return this.heap.pop() as number;
  }
}
