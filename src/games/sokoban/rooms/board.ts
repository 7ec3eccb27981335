/** The screen where a level is played. */
import { moveAction, type Action, type Canvas, type Host, type Room } from '#kit';
import type { Attempt } from '../play/attempt.js';
import type { Course } from '../play/course.js';
import { Game, WIN } from '../play/game.js';
import type { Progress } from '../play/progress.js';
import { BoardView } from '../view/board-view.js';
import { LOST } from '../view/cell.js';
import { drawHud, type Figure, type Message } from '../view/hud.js';
import { Driver } from './driver.js';
import type { Hints } from './hints.js';
import { SHOW } from './playback.js';

const action = (keys: string, label: string, run: Action['run'], help?: string): Action => ({
  keys: keys.split(' '),
  label,
  help,
  run,
});

const hidden = (...args: Parameters<typeof action>): Action => ({
  ...action(...args),
  helpOnly: true,
});

const when = (condition: unknown, ...actions: Action[]) => (condition ? actions : []);

export class BoardRoom implements Room {
  readonly help = [
    'Push every box onto a goal. You can push one box at a time, and never pull.',
    'Click a square to walk there. Click a box to see where it can go, then a square to push it there. Paste LURD moves to play them.',
  ];
  readonly title: string;
  private readonly game: Game;
  private readonly driver: Driver;
  private readonly view = new BoardView();
  /** Loaded when first asked for. */
  private hints?: Hints;
  /** The next level is still being made. */
  private waiting = false;
  private closed = false;

  constructor(
    private readonly host: Host,
    private readonly course: Course,
    private readonly progress: Progress,
  ) {
    this.title = course.heading;
    this.game = new Game(course, progress);
    this.driver = new Driver(host, this.game, () => this.hints?.forget());
  }

  get moving(): boolean {
    return this.driver.playback.playing;
  }

  /** What matters now comes first, and so takes its keys and the footer from the rest. */
  get actions(): Action[] {
    if (this.waiting) return [];
    const all = [...(this.hints?.actions ?? []), ...this.urgentActions, ...this.usualActions];
    const isFirstWithKey = (one: Action) => all.find(({ keys }) => keys[0] === one.keys[0]) === one;
    return all.filter(isFirstWithKey);
  }

  private get urgentActions(): Action[] {
    const { driver, course } = this;
    const { pointer, playback } = driver;
    const { attempt } = this.game;
    const { cursor, picked } = pointer;
    const onward = course.canGo(1)
      ? action('enter', 'next level', () => this.go(1))
      : action('enter', 'done', () => this.host.back());
    return [
      ...when(
        driver.showing,
        action('space escape', 'pause', () => driver.settle()),
        {
          ...action('+ = -', 'speed', (key) => playback.changeSpeed(key !== '-')),
          keysLabel: '+-',
        },
        action('enter', 'skip to the end', () => driver.update(Infinity)),
      ),
      ...when(
        picked,
        action('escape', 'drop box', () => (pointer.picked = undefined)),
      ),
      ...when(
        cursor !== undefined,
        moveAction('cursor', (direction) => pointer.moveCursor(direction)),
        action('enter space', picked ? 'push' : 'pick', () => driver.point([cursor!])),
        action('tab shift-tab', picked ? 'goal' : 'box', (key) => this.jumpCursor(key)),
        action('escape c', 'leave', () => (pointer.cursor = undefined)),
      ),
      ...when(attempt.won, onward),
      ...when(
        attempt.lostBoxes.length > 0 && attempt.pushes > 0,
        action(
          'b',
          'back to safety',
          this.changing((attempt) => attempt.undoToSafety()),
        ),
      ),
    ];
  }

  private get usualActions(): Action[] {
    const { driver, host, course } = this;
    const { attempt } = this.game;
    const transfer = () => (driver.settle(), import('./transfer.js'));
    const move = moveAction('move', (direction) =>
      driver.change((attempt) => attempt.move(direction)),
    );
    return [
      { ...move, helpOnly: attempt.finished },
      action(
        'u backspace',
        'undo',
        this.changing((attempt) => attempt.undo()),
      ),
      action(
        'r',
        'restart',
        this.changing((attempt) => attempt.restart()),
        'restart (can be undone)',
      ),
      ...when(
        !attempt.won,
        action('i', 'hint', async () => (await this.loadHints()).advise(), 'hint: show the next push'),
        action('o', 'solve', async () => (await this.loadHints()).solve(), 'solve: play the rest'),
      ),
      action(
        'y',
        'redo',
        this.changing((attempt) => attempt.redo()),
      ),
      hidden(
        'U',
        'undo a push',
        this.changing((attempt) => attempt.undoPush()),
      ),
      hidden(
        'Y',
        'redo a push',
        this.changing((attempt) => attempt.redoPush()),
      ),
      hidden('space', 'play all that was undone', () => driver.resume(SHOW)),
      action('c', 'cursor', () => this.showCursor(), 'point with a cursor'),
      hidden('tab shift-tab', 'point at the next box', (key) => this.jumpCursor(key)),
      ...when((course.collection?.entries.length ?? 0) > 1, action('g', 'levels', () => host.back(), 'go to the list of levels')),
      ...when(
        course.canGo(1),
        action('n', 'next', () => this.go(1), 'next level'),
      ),
      ...when(
        course.canGo(-1),
        action('p', 'previous', () => this.go(-1), 'previous level'),
      ),
      action(
        'v',
        'replay',
        async () => (await transfer()).watch(host, this.game, driver),
        'replay a solution',
      ),
      action(
        'e',
        'export',
        async () => (await transfer()).copyMoves(host, attempt),
        'copy the moves so far',
      ),
      hidden('E', 'save the moves in a file', async () =>
        (await transfer()).saveMoves(host, attempt),
      ),
      hidden('m', 'type moves in LURD', async () => this.paste((await host.ask('Moves:')) ?? '')),
      hidden('+ = -', 'zoom', (key) => this.view.zoomBy(key === '-' ? -1 : 1)),
    ];
  }

  async paste(text: string): Promise<void> {
    if (text.trim()) (await import('./transfer.js')).playText(text, this.game.attempt, this.driver);
  }

  update(ms: number): void {
    this.driver.update(ms);
  }

  close(): void {
    this.closed = true;
    this.driver.settle();
    this.hints?.close();
  }

  draw(canvas: Canvas): void {
    const { level, position, facing, lostBoxes } = this.game.attempt;
    const { pointer } = this.driver;
    const lost = new Set(lostBoxes);
    drawHud(canvas, this.figures, () => this.message, (room) =>
      this.view.draw(room, {
        level,
        position,
        facing,
        focus: pointer.cursor ?? this.hints?.hint?.box,
        marks: (square) =>
          pointer.marks(square) | (this.hints?.marks(square) ?? 0) | (position.boxes[square] && lost.has(square) ? LOST : 0),
        click: (squares) => this.driver.point(squares),
      }),
    );
  }

  private get figures(): Figure[] {
    const { attempt, best, entry } = this.game;
    return [
      ['Moves', attempt.moves],
      ['Pushes', attempt.pushes],
      ['Par', entry.par],
      ['Goals', `${entry.boxes - attempt.position.astray}/${entry.boxes}`],
      ['Best', best && `${best.moves}/${best.pushes}`],
      ['Chapter', entry.chapter],
    ];
  }

  private get message(): Message | undefined {
    const { attempt, news, entry, warning } = this.game;
    if (this.waiting) return { text: 'Making the next level…', role: 'muted' };
    if (attempt.won) return { text: `${WIN} ${news}`.trim(), role: 'success' };
    if (this.driver.pointer.picked)
      return { text: 'Choose a marked square for this box.', role: 'muted' };
    const advice = this.hints?.message;
    if (advice) return advice;
    if (warning) {
      const offer = attempt.pushes > 0 ? ' Press b to go back.' : '';
      return { text: warning + offer, role: 'danger' };
    }
    if (this.view.isShrunk && attempt.moves < 10) return { text: 'Press + to zoom in.', role: 'muted' };
    // A longer comment would cover the board, so it gives way once play begins.
    const { comment } = entry;
    const shows = comment && (comment.length <= 78 || attempt.moves === 0);
    return shows ? { text: comment, role: 'muted' } : undefined;
  }

  private changing(change: (attempt: Attempt) => unknown): () => void {
    return () => this.driver.change(change);
  }

  private async loadHints(): Promise<Hints> {
    const { Hints } = await import('./hints.js');
    this.driver.change(() => (this.driver.pointer.cursor = undefined));
    return (this.hints ??= new Hints(this.host, this.game, this.driver));
  }

  private showCursor(): void {
    this.driver.settle();
    this.driver.pointer.cursor = this.game.attempt.position.player;
  }

  private jumpCursor(key: string): void {
    this.driver.settle();
    this.driver.pointer.jumpCursor(key === 'tab' ? 1 : -1);
  }

  private async go(by: 1 | -1): Promise<void> {
    this.driver.settle();
    const making = this.course.go(by);
    if (making) {
      this.waiting = true;
      await making.finally(() => (this.waiting = false));
    }
    if (!this.closed) this.host.replace(new BoardRoom(this.host, this.course, this.progress));
  }
}
