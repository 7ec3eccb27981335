/**
 * An algorithm that can stop after any step. Each is written once, as a plain loop that yields when
 * it is `due`: the screen asks for a few ticks at a time, and a command for millions.
 */
export type Routine<Result = void> = Generator<void, Result, void>;

const CHORES_A_TURN = 1 << 12;

export abstract class Stepper {
  /** The steps so far that a watcher would notice: moves made, places examined or walls opened. */
  ticks = 0;
  done = false;
  /** True while there is work to do that needs no further tick, such as marking the path. */
  busy = true;
  private lastTick = 0;
  private chores = 0;
  private routine?: Routine;

  /** Runs until `ticks` reaches `target`, or less far if there is much to do between ticks. */
  advanceTo(target: number): void {
    if (target <= this.ticks && !this.busy) return;
    this.busy = false;
    this.lastTick = target;
    this.routine ??= this.run();
    this.done = Boolean(this.routine.next().done);
  }

  finish(): this {
    while (!this.done) this.advanceTo(Infinity);
    return this;
  }

  /** Goes back without starting again, if it can. Otherwise a rewind replays from the start. */
  retreatTo?(target: number): boolean;

  /** Check before each tick, and yield if true. */
  get due(): boolean {
    return this.ticks >= this.lastTick;
  }

  get ticksLeft(): number {
    return this.lastTick - this.ticks;
  }

  /** Counts work that is no tick. Yield if true, so that no call to `advanceTo` takes long. */
  chore(amount = 1): boolean {
    if ((this.chores += amount) < CHORES_A_TURN) return false;
    this.chores = 0;
    return (this.busy = true);
  }

  /** Has `run` called afresh, on the state as it now is. */
  protected reenter(): void {
    this.routine = undefined;
    this.done = false;
    this.busy = true;
  }

  protected abstract run(): Routine;
}
