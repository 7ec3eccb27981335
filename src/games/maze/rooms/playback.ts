/**
 * Plays steppers in step with each other: pause, speed, single steps and rewind. It keeps no tape.
 * They are deterministic, so going back is replaying, and an hour costs no more memory than a second.
 */
import type { Action } from '#kit';
import type { Stepper } from '../rules/stepper.js';
import type { Speed } from './speed.js';

/** The share of a frame that stepping may take, so that no key has to wait. */
const SLICE_MS = 5;
const TICKS_A_TURN = 2048;
const TICKS_A_RETREAT = 32_768;
const REWIND_MS = 2000;

export class Playback<T extends Stepper> {
  steppers: T[];
  /** A tick that a key asked for, while it is not yet reached. */
  private target?: number;

  constructor(
    readonly speed: Speed,
    private readonly create: () => T[],
  ) {
    this.steppers = create();
    this.seek(0);
  }

  get done(): boolean {
    return this.steppers.every(({ done }) => done);
  }

  get seeking(): boolean {
    return this.target !== undefined;
  }

  get moving(): boolean {
    return this.seeking || (!this.speed.paused && !this.done);
  }

  get label(): string {
    if (this.target) return 'seeking…';
    return this.done ? 'finished' : this.speed.label;
  }

  get actions(): Action[] {
    const { speed } = this;
    const by = (ticks: number) => {
      speed.paused = true;
      this.seek(Math.max(0, (Number.isFinite(this.target) ? this.target! : this.ticks) + ticks));
    };
    const rewind = () =>
      by(-Math.ceil(speed.delay ? REWIND_MS / speed.delay : Math.max(1, this.ticks / 10)));
    return [
      speed.pauseAction,
      speed.changeAction,
      { keys: ['n', '.'], label: 'step', help: 'one step on', run: () => by(1) },
      { keys: ['u', ','], label: 'undo', help: 'one step back', helpOnly: true, run: () => by(-1) },
      { keys: ['b'], label: 'rewind', help: 'rewind two seconds', run: rewind },
      { keys: ['r'], label: 'restart', run: () => this.restart() },
    ];
  }

  restart(): void {
    // One that stopped because it was over is meant to run again.
    if (this.done) this.speed.paused = false;
    this.steppers = this.create();
    this.seek(0);
  }

  update(ms: number): void {
    if (this.target !== undefined) return this.seek(this.target);
    const steps = this.speed.steps(ms);
    if (steps > 0) this.pursue(this.ticks + steps);
  }

  private get ticks(): number {
    return Math.max(...this.steppers.map(({ ticks }) => ticks));
  }

  /** Goes to a tick, forwards or back: at once if that is quick, and otherwise over some frames. */
  seek(target: number): void {
    this.target = this.pursue(target) ? undefined : target;
  }

  /** Works towards a tick for one slice of time. True if it got there. */
  private pursue(target: number): boolean {
    const deadline = performance.now() + SLICE_MS;
    const isBehind = (stepper: T) => !stepper.done && (stepper.ticks < target || stepper.busy);
    do {
      if (this.ticks > target) {
        this.retreat(target);
        continue;
      }
      const behind = this.steppers.filter(isBehind);
      if (behind.length === 0) return true;
      // The one furthest back goes next, so that a race stays level.
      const last = behind.reduce((a, b) => (b.ticks < a.ticks ? b : a));
      last.advanceTo(Math.min(target, last.ticks + TICKS_A_TURN));
    } while (performance.now() < deadline);
    return false;
  }

  private retreat(target: number): void {
    let fresh: T[] | undefined;
    this.steppers = this.steppers.map((stepper, index) => {
      if (stepper.ticks <= target) return stepper;
      const nearerThanStart = stepper.ticks - target < target;
      const next = Math.max(target, stepper.ticks - TICKS_A_RETREAT);
      return nearerThanStart && stepper.retreatTo?.(next)
        ? stepper
        : (fresh ??= this.create())[index];
    });
  }
}
