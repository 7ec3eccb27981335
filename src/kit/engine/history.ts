/** Unlimited undo and redo over entries of any kind: whole states, or the changes between them. */
export class History<Entry> {
  private readonly list: Entry[];
  private count: number;

  constructor(entries: readonly Entry[] = [], position = entries.length) {
    this.list = [...entries];
    this.count = position;
  }

  /** What was done, then what was undone. */
  get entries(): readonly Entry[] {
    return this.list;
  }

  /** How many entries are done. */
  get position(): number {
    return this.count;
  }

  /** The entry that `undo` would give. */
  get last(): Entry | undefined {
    return this.list[this.count - 1];
  }

  /** The entry that `redo` would give. */
  get next(): Entry | undefined {
    return this.list[this.count];
  }

  /** Adds an entry, and forgets whatever was undone. */
  record(entry: Entry): void {
    this.list.length = this.count;
    this.list[this.count++] = entry;
  }

  undo(): Entry | undefined {
    return this.count > 0 ? this.list[--this.count] : undefined;
  }

  redo(): Entry | undefined {
    return this.count < this.list.length ? this.list[this.count++] : undefined;
  }
}
