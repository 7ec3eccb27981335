/** Plays the moves that an attempt has to redo, one after another. */
import { clamp } from '#kit';
import type { Attempt } from '../play/attempt.js';

export interface Pace {
  /** For each move, unless all of them would then take longer than `totalMs`. */
  readonly stepMs: number;
  readonly totalMs: number;
}

export const WALK: Pace = { stepMs: 18, totalMs: 600 };
export const PASTE: Pace = { stepMs: 30, totalMs: 1500 };
export const SHOW: Pace = { stepMs: 110, totalMs: 20_000 };

export class Playback {
  playing = false;
  stepMs = SHOW.stepMs;
  private owed = 0;

  constructor(private readonly attempt: Attempt) {}

  /** Starts on `moves` moves. */
  start(pace: Pace, moves: number): void {
    this.stepMs = Math.min(pace.stepMs, pace.totalMs / moves);
    this.resume();
  }

  resume(): void {
    this.playing = this.attempt.hasMoveToRedo;
    this.owed = 0;
  }

  changeSpeed(faster: boolean): void {
    this.stepMs = clamp(this.stepMs * (faster ? 0.5 : 2), 0.01, 2000);
  }

  /** True if a move was made. */
  update(ms: number): boolean {
    const { attempt } = this;
    const before = attempt.moves;
    for (this.owed += ms; this.playing && this.owed >= this.stepMs; this.owed -= this.stepMs) {
      attempt.redo();
      this.playing = attempt.hasMoveToRedo;
    }
    return attempt.moves > before;
  }
}
