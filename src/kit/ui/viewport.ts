/** A window onto something too large to show, along one axis. A board uses two. */
import { clamp } from '../draw/geometry.js';

export class Viewport {
  /** The first unit in view. */
  offset = 0;
  private content = 0;
  private visible = 0;

  /** Call this first in each `draw`, with the sizes of the content and of the view. */
  fit(content: number, visible: number): this {
    this.content = content;
    this.visible = visible;
    return this.scroll(0);
  }

  scroll(by: number): this {
    this.offset = clamp(this.offset + by, 0, Math.max(0, this.content - this.visible));
    return this;
  }

  /** Scrolls as little as keeps `position` at least `margin` from both edges. */
  follow(position: number, margin = 0): this {
    const gap = clamp(margin, 0, Math.floor((this.visible - 1) / 2));
    this.offset = clamp(this.offset, position + gap + 1 - this.visible, position - gap);
    return this.scroll(0);
  }

  /** One past the last unit in view. */
  get end(): number {
    return Math.min(this.content, this.offset + this.visible);
  }
}
