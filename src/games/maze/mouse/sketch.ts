/** What a mouse draws on the maze to show its thinking: colours, text and the walls it knows of. */
import { DX, DY, type Size } from '#kit';

const MAX_TEXT = 10;

const TEXT = /^setText (?<x>-?\d+) (?<y>-?\d+) (?<value>.*)$/;
const OTHER = /^(?<name>\w+) +(?<x>-?\d+) +(?<y>-?\d+)(?: +(?<value>\S))? *$/;

export class Sketch {
  /** By place. */
  readonly colors = new Map<number, string>();
  readonly texts = new Map<number, string>();
  /** By tile, in the picture of the maze that has cells at odd coordinates. */
  private readonly walls = new Set<number>();

  constructor(private readonly size: Size) {}

  get hasWalls(): boolean {
    return this.walls.size > 0;
  }

  hasWall(x: number, y: number): boolean {
    return this.walls.has(this.tile(x, y));
  }

  /** False if the line is malformed. Drawing outside the maze is allowed, and does nothing. */
  draw(line: string): boolean {
    const all = /^clearAll(Color|Text) *$/.exec(line);
    if (all) (all[1] === 'Color' ? this.colors : this.texts).clear();
    const parts = (TEXT.exec(line) ?? OTHER.exec(line))?.groups;
    if (!parts) return Boolean(all);

    const { width, height } = this.size;
    const { name = 'setText', value = '' } = parts;
    const [x, y] = [Number(parts.x), height - 1 - Number(parts.y)];
    const change = this.changeFor(name, value, x, y);
    if (x >= 0 && x < width && y >= 0 && y < height) change?.(y * width + x);
    return change !== undefined;
  }

  private changeFor(name: string, value: string, x: number, y: number) {
    const { colors, texts, walls } = this;
    const way = value ? 'nesw'.indexOf(value) : -1;
    const wall = this.tile(2 * x + 1 + DX[way], 2 * y + 1 + DY[way]);
    const text = () => value.slice(0, MAX_TEXT).replace(/[^ -~]/g, '?');
    const isColor = /^[kbacgorwyBCAGORVY]$/.test(value);
    if (name === 'setText') return (place: number) => texts.set(place, text());
    if (name === 'setColor' && isColor) return (place: number) => colors.set(place, value);
    if (name === 'clearText' && !value) return (place: number) => texts.delete(place);
    if (name === 'clearColor' && !value) return (place: number) => colors.delete(place);
    if (name === 'setWall' && way >= 0) return () => walls.add(wall);
    if (name === 'clearWall' && way >= 0) return () => walls.delete(wall);
    return undefined;
  }

  private tile(x: number, y: number): number {
    return y * (2 * this.size.width + 1) + x;
  }
}
