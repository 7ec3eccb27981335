/**
 * Plays steppers in step with each other: pause, speed, single steps and rewind. It keeps no tape.
 * They are deterministic, so going back is replaying, and an hour costs no more memory than a second.
 */
import { withCommas, type Action } from '#kit';
import type { Stepper } from '../rules/stepper.js';

/** Milliseconds for each step. 0 is as fast as possible. */
const DELAYS = [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1, 0.2, 0.05, 0.01, 0.002, 0];
/** The share of a frame that stepping may take, so that no key has to wait. */
const SLICE_MS = 5;
const TICKS_A_TURN = 2048;
const TICKS_A_RETREAT = 32_768;
const REWIND_MS = 2000;

export class Speed {
  paused = false;
  private owed = 0;

  constructor(public delay: number) {}

  get label(): string {
    if (this.paused) return 'paused';
    if (this.delay === 0) return 'full speed';
    const rate = 1000 / this.delay;
    return `${rate < 10 ? Number(rate.toPrecision(2)) : withCommas(rate)} a second`;
  }

  get pauseAction(): Action {
    const run = () => (this.paused = !this.paused);
    return { keys: ['space'], label: this.paused ? 'play' : 'pause', help: 'pause or play', run };
  }

  get changeAction(): Action {
    const faster = () => DELAYS.find((delay) => delay < this.delay) ?? 0;
    const slower = () => DELAYS.findLast((delay) => delay > this.delay) ?? this.delay;
    return {
      keys: ['+', '=', '-', '_'],
      keysLabel: '+-',
      label: 'speed',
      help: 'faster, slower',
      run: (key) => (this.delay = '+='.includes(key) ? faster() : slower()),
    };
  }

  /** The steps that fall due in this much time. */
  steps(ms: number): number {
    if (this.paused) return 0;
    if (this.delay === 0) return Infinity;
    const due = this.owed + ms / this.delay;
    this.owed = due % 1;
    return Math.floor(due);
  }
}

export class Playback<T extends Stepper> {
  steppers: T[];
  /** A tick that a key asked for, while it is not yet reached. */
  private seeking?: number;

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

  get moving(): boolean {
    return this.seeking !== undefined || (!this.speed.paused && !this.done);
  }

  get label(): string {
    if (this.seeking) return `going to step ${withCommas(this.seeking)}`;
    return this.done ? 'finished' : this.speed.label;
  }

  get actions(): Action[] {
    const { speed } = this;
    const by = (ticks: number) => {
      speed.paused = true;
      this.seek(Math.max(0, (this.seeking ?? this.ticks) + ticks));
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
    if (this.seeking !== undefined) return this.seek(this.seeking);
    const steps = this.speed.steps(ms);
    if (steps > 0) this.pursue(this.ticks + steps);
  }

  private get ticks(): number {
    return Math.max(...this.steppers.map(({ ticks }) => ticks));
  }

  private seek(target: number): void {
    this.seeking = this.pursue(target) ? undefined : target;
  }

  /** Works towards a tick for one slice of time. True if it got there. */
  private pursue(target: number): boolean {
    const deadline = performance.now() + SLICE_MS;
    const isBehind = (stepper: T) => !stepper.done && stepper.ticks < target;
    do {
      if (this.ticks > target) this.retreat(target);
      else if (!this.steppers.some(isBehind)) break;
      const behind = this.steppers.filter(isBehind);
      // The one furthest back sets the pace, so that a race stays fair.
      const next = Math.min(target, ...behind.map(({ ticks }) => ticks + TICKS_A_TURN));
      for (const stepper of behind) if (stepper.ticks < next) stepper.advanceTo(next);
    } while (performance.now() < deadline);
    if (this.ticks > target || this.steppers.some(isBehind)) return false;
    // Lets each do what needs no further tick, such as see that it has arrived.
    for (const stepper of this.steppers) if (!stepper.done) stepper.advanceTo(stepper.ticks);
    return true;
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
