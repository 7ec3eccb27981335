/** A queue or stack of places, in a ring that grows only as large as it must. */
export class Deque {
  size = 0;
  private head = 0;
  /** Its length is a power of two. */
  private ring = new Int32Array(16);

  push(place: number): void {
    if (this.size === this.ring.length) this.grow();
    this.ring[(this.head + this.size++) & (this.ring.length - 1)] = place;
  }

  /** Takes the oldest. */
  shift(): number {
    const place = this.ring[this.head];
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.size--;
    return place;
  }

  /** Takes the newest. */
  pop(): number {
    return this.ring[(this.head + --this.size) & (this.ring.length - 1)];
  }

  private grow(): void {
    const ring = new Int32Array(this.size * 2);
    ring.set(this.ring.subarray(this.head));
    ring.set(this.ring.subarray(0, this.head), this.size - this.head);
    this.ring = ring;
    this.head = 0;
  }
}
