/** Theme, glyphs and motion. A change shows at once, and is saved. */
import {
  drawPanel,
  drawParagraph,
  ListPicker,
  RAINBOW,
  type Action,
  type Canvas,
  type Document,
  type Room,
} from '#kit';
import { GLYPH_SETS, THEMES, type Settings } from '../settings.js';

interface Row {
  readonly key: 'theme' | 'glyphs' | 'reducedMotion';
  readonly label: string;
  readonly values: readonly (string | boolean)[];
  readonly about: string;
}

const ROWS: readonly Row[] = [
  {
    key: 'theme',
    label: 'Theme',
    values: THEMES,
    about:
      'Dark or light, to suit your terminal. Basic uses 16 colours and mono none. Auto follows NO_COLOR, TERM and COLORFGBG.',
  },
  {
    key: 'glyphs',
    label: 'Glyphs',
    values: GLYPH_SETS,
    about: 'ASCII is for fonts without blocks and lines. Auto follows the locale.',
  },
  {
    key: 'reducedMotion',
    label: 'Reduced motion',
    values: [false, true],
    about: 'Stills the menu, and leaves out the particles of a win.',
  },
];

export class SettingsRoom implements Room {
  readonly title = 'Settings';
  private readonly list = new ListPicker(ROWS, {
    openLabel: 'next',
    open: () => this.cycle(1),
    drawRow: (row, { key, label }, chosen) => {
      const value = this.settings.value[key];
      const shown = typeof value === 'string' ? value : value ? 'on' : 'off';
      row.text(0, 0, label, chosen ? 'title' : 'text');
      row.right(0, chosen ? `‹ ${shown} ›` : `${shown}  `, chosen ? 'accent' : 'muted');
    },
  });

  constructor(private readonly settings: Document<Settings>) {}

  get actions(): Action[] {
    const change: Action = {
      keys: ['left', 'right'],
      keysLabel: '←→',
      label: 'change',
      run: (key) => this.cycle(key === 'left' ? -1 : 1),
    };
    return [change, ...this.list.actions];
  }

  scroll(lines: number): void {
    this.list.move(lines);
  }

  draw(canvas: Canvas): void {
    const inside = drawPanel(canvas.centered(60, 14), 'Settings');
    this.list.draw(inside.region(0, 1, inside.width, ROWS.length));
    drawParagraph(inside.region(2, 5, inside.width - 4), 0, ROWS[this.list.index].about, 'muted');
    let x = inside.text(2, 10, '██ wall  ', 'wall');
    x = inside.text(x, 10, '● player  ', 'player');
    x = inside.text(x, 10, '◆ goal  ', 'goal');
    for (const role of RAINBOW) x = inside.text(x, 10, '██', role);
  }

  private cycle(by: number): void {
    const { key, values } = ROWS[this.list.index];
    const value = values.at((values.indexOf(this.settings.value[key]) + by) % values.length);
    this.settings.update((settings) => Object.assign(settings, { [key]: value }));
  }
}
