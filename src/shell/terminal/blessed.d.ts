declare module 'blessed/lib/widgets/screen.js' {
  /** The part of blessed's screen that the painter uses. */
  export default class Screen {
    lines: ([attribute: number, glyph: string][] & { dirty: boolean })[];
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
  }
}
