/** The first screen: the games, a preview of the chosen one, and the player's progress. */
import {
  Area,
  clamp,
  drawCaption,
  drawPanel,
  messageOf,
  Timer,
  truncate,
  Viewport,
  type Action,
  type Canvas,
  type Game,
  type Host,
  type Room,
} from '#kit';
import { MAX_TABS } from '../chrome.js';
import { addStar } from '../particles.js';
import type { Home } from '../settings.js';
import { drawLogo } from './logo.js';
import { SettingsRoom } from './settings.js';

const CARD_HEIGHT = 4;
const LIST_WIDTH = 32;

export class Menu implements Room {
  readonly help = [
    'Every game here can solve itself. When you are stuck, ask it for a hint.',
    'Your progress is saved as you play. Each game waits as you left it.',
  ];
  readonly actions: Action[] = [
    {
      keys: ['up', 'down', 'k', 'j'],
      keysLabel: '↑↓',
      label: 'choose',
      run: (key) => this.scroll(key === 'up' || key === 'k' ? -1 : 1),
    },
    { keys: ['enter', 'space'], label: 'play', run: () => this.play(this.games[this.index]) },
    {
      keys: ['s'],
      label: 'settings',
      run: () => this.host.push(new SettingsRoom(this.home.settings)),
    },
  ];

  private index = 0;
  private elapsed = 0;
  private readonly view = new Viewport();
  private readonly sky = new Area();
  private readonly timer = new Timer();
  private readonly progress = new Map<Game, string>();

  constructor(
    private readonly games: readonly Game[],
    private readonly host: Host,
    private readonly home: Home,
    private readonly play: (game: Game) => unknown,
  ) {
    this.timer.every(110, () => addStar(this.sky, host.random));
  }

  get moving(): boolean {
    return !this.host.reducedMotion;
  }

  /** Comes back into view, on the game just left. */
  async show(left?: Game): Promise<void> {
    if (left) this.index = this.games.indexOf(left);
    for (const game of this.games) {
      try {
        this.progress.set(game, (await game.progress?.(this.home.store(game.id))) ?? '');
      } catch (error) {
        this.progress.set(game, messageOf(error));
      }
    }
  }

  scroll(by: number): void {
    this.index = (this.index + by + this.games.length) % this.games.length;
    this.elapsed = 0;
  }

  update(ms: number): void {
    this.elapsed += ms;
    this.timer.update(ms);
    this.sky.update(ms);
  }

  draw(canvas: Canvas): void {
    if (this.moving) this.sky.draw(canvas);
    const page = canvas.centered(
      clamp(canvas.width - 4, 38, 112),
      clamp(canvas.height - 2, 10, 34),
    );
    const logoRows = drawLogo(page, page.height - 15);
    page.center(logoRows + (logoRows > 1 ? 1 : 0), ' Every game can solve itself ', 'muted');
    const body = page.region(0, logoRows + (logoRows > 1 ? 3 : 1));
    if (body.width < 2 * LIST_WIDTH) return this.drawCards(body);
    const listWidth = Math.max(LIST_WIDTH, body.width * 0.36);
    this.drawCards(body.region(0, 0, listWidth));
    this.drawPreview(body.region(listWidth + 1, 0));
  }

  private drawCards(canvas: Canvas): void {
    const slots = Math.max(1, Math.floor(canvas.height / CARD_HEIGHT));
    const { offset, end } = this.view.fit(this.games.length, slots).follow(this.index);
    this.games.slice(offset, end).forEach((game, slot) => {
      const chosen = game === this.games[this.index];
      const card = canvas.region(0, slot * CARD_HEIGHT, canvas.width, CARD_HEIGHT);
      card.onClick(() => this.play(game));
      const inside = drawPanel(card, '', chosen ? 'accent' : 'faint');
      inside.text(0, 0, `${chosen ? '▸' : ' '} ${game.title}`, chosen ? 'accent' : 'title');
      if (offset + slot < MAX_TABS) inside.right(0, `F${offset + slot + 1}`, 'muted');
      inside.text(2, 1, truncate(this.progress.get(game) ?? '', inside.width - 2), 'muted');
    });
    if (end < this.games.length) canvas.right(slots * CARD_HEIGHT - 1, ' ↓ more ─╯', 'muted');
  }

  private drawPreview(canvas: Canvas): void {
    const game = this.games[this.index];
    const height = Math.floor(canvas.height / CARD_HEIGHT) * CARD_HEIGHT;
    const panel = canvas.region(0, 0, canvas.width, height).onClick(() => this.play(game));
    const inside = drawPanel(panel, game.title);
    const picture = drawCaption(inside, game.summary);
    try {
      game.preview?.(picture, this.elapsed);
    } catch (error) {
      inside.center(0, `No preview: ${messageOf(error)}`, 'danger');
    }
  }
}
