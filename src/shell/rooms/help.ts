/** The help overlay: a room's own words, then every key, from the same table that runs them. */
import {
  drawPanel,
  keyLabel,
  textWidth,
  Viewport,
  wrap,
  type Action,
  type Canvas,
  type Room,
} from '#kit';

const MAX_WIDTH = 76;

export class HelpOverlay implements Room {
  readonly actions: Action[];
  private readonly view = new Viewport();

  constructor(
    private readonly paragraphs: readonly string[],
    private readonly listed: readonly Action[],
    private readonly dismiss: () => void,
  ) {
    const steps: Record<string, number> = { up: -1, down: 1, pageup: -10, pagedown: 10, space: 10 };
    this.actions = [
      {
        keys: Object.keys(steps),
        keysLabel: '↑↓',
        label: 'scroll',
        run: (key) => this.scroll(steps[key]),
      },
      { keys: ['escape', '?', 'enter'], label: 'close', run: dismiss },
    ];
  }

  scroll(lines: number): void {
    this.view.scroll(lines);
  }

  draw(canvas: Canvas): void {
    const width = Math.min(MAX_WIDTH, canvas.width);
    const rows = this.rows(width - 4);
    const panel = canvas.onClick(this.dismiss).centered(width, rows.length + 2);
    const inside = drawPanel(panel, 'Help', 'accent');
    const { offset, end } = this.view.fit(rows.length, inside.height);
    rows.slice(offset, end).forEach(({ keys, text }, y) => {
      inside.text(inside.text(0, y, keys, 'key'), y, text);
    });
    if (end < rows.length) panel.text(width - 11, panel.height - 1, ' ↓ more ', 'accent');
  }

  private rows(width: number): { keys: string; text: string }[] {
    const labels = this.listed.map(
      ({ keys, keysLabel }) => keysLabel ?? keys.map(keyLabel).join(' '),
    );
    const column = Math.max(...labels.map(textWidth)) + 2;
    const prose = this.paragraphs.flatMap((paragraph) => [...wrap(paragraph, width), '']);
    const table = this.listed.flatMap(({ help, label }, index) =>
      wrap(help ?? label, Math.max(10, width - column)).map((text, line) => ({
        keys: (line === 0 ? labels[index] : '').padEnd(column),
        text,
      })),
    );
    return [...prose.map((text) => ({ keys: '', text })), ...table];
  }
}
