/** Learned deadlocks: a few boxes that are lost together, while the player is on a given side. */
import { NOWHERE, type Board } from '../core/board.js';
import type { Reach } from '../core/reach.js';

interface Pattern {
  readonly boxes: Uint16Array;
  /** 1 where the player may stand. */
  readonly region: Uint8Array;
}

export class Patterns {
  /** Each is filed under one of its boxes. */
  private readonly bySquare = new Map<number, Pattern[]>();
  private readonly isKey: Uint8Array;

  constructor(size: number) {
    this.isKey = new Uint8Array(size);
  }

  /** Learns the position on `board`. */
  add(board: Board, reach: Reach): void {
    const boxes = board.squares.filter((square) => square !== NOWHERE);
    board.budget.reserve(board.size + 400);
    const region = new Uint8Array(board.size);
    reach.fill(board.player);
    for (let i = 0; i < reach.count; i++) region[reach.squares[i]] = 1;
    const filed = (square: number) => this.bySquare.get(square) ?? [];
    const key = boxes.reduce((a, b) => (filed(b).length < filed(a).length ? b : a));
    this.bySquare.set(key, [...filed(key), { boxes, region }]);
    this.isKey[key] = 1;
  }

  /** Whether the position on `board` contains one of them. */
  match({ squares, boxes, player, budget }: Board): boolean {
    for (let box = 0; box < squares.length; box++) {
      if (!this.isKey[squares[box]]) continue;
      const patterns = this.bySquare.get(squares[box]) as Pattern[];
      budget.spend(patterns.length);
      for (const pattern of patterns) {
        let held = 0;
        while (held < pattern.boxes.length && boxes[pattern.boxes[held]]) held++;
        if (held === pattern.boxes.length && pattern.region[player]) return true;
      }
    }
    return false;
  }
}
