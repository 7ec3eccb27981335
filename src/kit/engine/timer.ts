/** Schedules callbacks on `update`'s time, not the clock's, so a test can step it by hand. */
export interface Task {
  due: number;
  readonly period?: number;
  readonly run: () => void;
}

export class Timer {
  private now = 0;
  private readonly tasks = new Set<Task>();

  /** True while something is scheduled. */
  get pending(): boolean {
    return this.tasks.size > 0;
  }

  after(ms: number, run: () => void): Task {
    return this.add({ due: this.now + ms, run });
  }

  every(ms: number, run: () => void): Task {
    if (!(ms > 0)) throw new RangeError(`A period must be above 0 ms, not ${ms}`);
    return this.add({ due: this.now + ms, period: ms, run });
  }

  /** Cancels one task, or all of them. */
  cancel(task?: Task): void {
    if (task) this.tasks.delete(task);
    else this.tasks.clear();
  }

  /** Runs what falls due in order, each at its own time, however long the step is. */
  update(ms: number): void {
    const end = this.now + ms;
    for (let task = this.earliest(); task && task.due <= end; task = this.earliest()) {
      this.now = task.due;
      if (task.period) task.due += task.period;
      else this.tasks.delete(task);
      task.run();
    }
    this.now = end;
  }

  private add(task: Task): Task {
    this.tasks.add(task);
    return task;
  }

  private earliest(): Task | undefined {
    let first: Task | undefined;
    for (const task of this.tasks) if (!first || task.due < first.due) first = task;
    return first;
  }
}
