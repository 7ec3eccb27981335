/** Makes the changes to a game on screen, at once or over time, and saves each. */
import type { Host } from '#kit';
import type { Game } from '../play/game.js';
import { Playback, WALK, type Pace } from './playback.js';
import { Pointer } from './pointer.js';

export class Driver {
  readonly pointer: Pointer;
  readonly playback: Playback;
  private pace = WALK;

  /** `onChange` is told of every change, to drop whatever held only for the position before. */
  constructor(
    private readonly host: Host,
    readonly game: Game,
    private readonly onChange: () => void,
  ) {
    this.pointer = new Pointer(game.attempt);
    this.playback = new Playback(game.attempt);
  }

  /** Moves are playing that are worth watching, and so worth pausing. */
  get showing(): boolean {
    return this.playback.playing && this.pace !== WALK;
  }

  /** Brings the board to rest: a walk arrives at once, and anything longer pauses. */
  settle(): void {
    if (this.pace === WALK) this.update(Infinity);
    this.playback.playing = false;
  }

  change(change: () => unknown): void {
    this.settle();
    change();
    this.changed();
  }

  play(lurd: string, pace: Pace): void {
    if (!lurd) return;
    this.change(() => this.game.attempt.queue(lurd));
    this.pace = pace;
    this.playback.start(pace, lurd.length);
    if (this.host.reducedMotion && pace === WALK) this.settle();
  }

  /** Plays whatever there is to redo. */
  resume(pace: Pace): void {
    this.settle();
    if (this.pace === WALK) this.playback.stepMs = pace.stepMs;
    this.pace = pace;
    this.playback.resume();
  }

  update(ms: number): void {
    if (this.playback.update(ms)) this.changed();
  }

  point(squares: readonly number[]): void {
    this.settle();
    if (this.game.attempt.finished) return;
    const outcome = this.pointer.point(squares);
    if (outcome && 'moves' in outcome) this.play(outcome.moves, WALK);
    else if (outcome) this.host.notify(outcome.refusal, 'warning');
  }

  private changed(): void {
    this.pointer.picked = undefined;
    if (this.game.attempt.finished) this.pointer.cursor = undefined;
    this.onChange();
    if (this.game.save()) this.host.celebrate();
  }
}
