/** Things that live for a while on screen, and the area that looks after them. */
import type { Canvas } from '../draw/canvas.js';
import { Timer } from './timer.js';

let lastId = 0;

export abstract class GameObject {
  readonly id = ++lastId;
  readonly timer = new Timer();
  /** Once set, the area drops the object. */
  dead = false;

  constructor(
    public x: number,
    public y: number,
  ) {}

  update(ms: number): void {
    this.timer.update(ms);
  }

  abstract draw(canvas: Canvas): void;
}

export class Area {
  private living: GameObject[] = [];

  get objects(): readonly GameObject[] {
    return this.living;
  }

  add<T extends GameObject>(object: T): T {
    this.living.push(object);
    return object;
  }

  update(ms: number): void {
    // An object added on the way waits for the next update.
    for (const object of [...this.living]) if (!object.dead) object.update(ms);
    this.living = this.living.filter((object) => !object.dead);
  }

  draw(canvas: Canvas): void {
    for (const object of this.living) if (!object.dead) object.draw(canvas);
  }
}
