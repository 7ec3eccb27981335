/** Choose a maze: one that ships, a new one, or a file. */
import { drawPanel, drawParagraph, InputError, ListPicker, shippedPath, wrap } from '#kit';
import type { Action, Canvas, Host, Room } from '#kit';
import { loadMaze } from '../load.js';
import { DEFAULT_SPEED } from '../names.js';
import type { Maze } from '../rules/maze.js';
import { idOf, openWalks } from '../saves.js';
import { SHELF, type Exhibit } from '../shelf.js';
import { drawMaze } from './agent-scene.js';
import { Camera } from './camera.js';
import { createLab, type Lab, type Wishes } from './lab.js';

const LIST_WIDTH = 22;

interface Row {
  readonly title: string;
  readonly lesson: string;
  readonly open: () => unknown;
  readonly exhibit?: Exhibit & { maze: Maze; id: string };
}

export async function openPicker(host: Host, wishes: Wishes = {}): Promise<Room> {
  const exhibits = SHELF.map(async (exhibit) => {
    const maze = await loadMaze(shippedPath(exhibit.file));
    return { ...exhibit, maze, id: idOf(maze) };
  });
  return new Picker(host, wishes, await Promise.all(exhibits));
}

class Picker implements Room {
  readonly help = [
    'Each maze here shows something about search, and opens with the agent that shows it best.',
    'A tick marks a maze that you have walked yourself, and a star one walked by a shortest path.',
  ];
  private readonly list: ListPicker<Row>;
  private readonly camera = new Camera(true);
  private loading?: { close(): void };

  constructor(
    private readonly host: Host,
    private readonly wishes: Wishes,
    exhibits: readonly NonNullable<Row['exhibit']>[],
  ) {
    const rows: Row[] = [
      ...exhibits.map((exhibit) => ({
        ...exhibit,
        exhibit,
        open: () => this.watch(this.labOf(exhibit)),
      })),
      {
        title: 'Make a maze…',
        lesson:
          'Watch any of seven algorithms make a maze, at any size, then set the agents on it.',
        open: () => this.make(),
      },
      {
        title: 'Open a file…',
        lesson: 'Reads mazes drawn with X or #, micromouse mazes, and the .num files of mms.',
        open: () => this.openFile(),
      },
    ];
    const drawRow = (canvas: Canvas, { title, exhibit }: Row, chosen: boolean) => {
      canvas.text(0, 0, title, chosen ? 'accent' : exhibit ? 'text' : 'key');
      const best = exhibit && openWalks(host.store).value.best[exhibit.id];
      if (best) canvas.right(0, best.steps === best.shortest ? '★' : '✓', 'success');
    };
    this.list = new ListPicker(rows, { drawRow, open: (row) => row.open(), openLabel: 'watch' });
  }

  get actions(): Action[] {
    const exhibit = this.list.chosen?.exhibit;
    const race = async () =>
      this.host.push(new (await import('./race.js')).RaceRoom(this.labOf(exhibit!)));
    const walk = async () =>
      this.host.push(new (await import('./walk.js')).WalkRoom(this.labOf(exhibit!)));
    const onExhibit = [
      { keys: ['c'], label: 'race', help: 'compare agents side by side', run: race },
      { keys: ['p'], label: 'walk', help: 'walk the maze yourself', run: walk },
    ];
    return [
      ...this.list.actions,
      ...(exhibit ? onExhibit : []),
      { keys: ['g'], label: 'make', help: 'make a maze', run: () => this.make() },
      { keys: ['o'], label: 'open a file', run: () => this.openFile() },
    ];
  }

  scroll(lines: number): void {
    this.list.move(lines);
  }

  close(): void {
    this.loading?.close();
  }

  draw(canvas: Canvas): void {
    const page = canvas.centered(150, 44);
    if (page.width < 2.5 * LIST_WIDTH) return this.list.draw(page);
    this.list.draw(drawPanel(page.region(0, 0, LIST_WIDTH + 2), 'Mazes'));
    const { title, lesson, exhibit, open } = this.list.chosen!;
    const inside = drawPanel(page.region(LIST_WIDTH + 2, 0).onClick(open), title);
    if (!exhibit) return void drawParagraph(inside.centered(40, 3), 0, lesson, 'muted');

    const { maze, file, agent } = exhibit;
    const lines = wrap(lesson, inside.width);
    const picture = inside.region(0, 0, inside.width, inside.height - lines.length - 1);
    drawMaze(this.camera.aim(picture, maze), maze);
    lines.forEach((line, y) => inside.center(picture.height + y, line));
    inside.center(inside.height - 1, `${file} · ${maze.width}x${maze.height} · ${agent}`, 'muted');
  }

  private labOf({ maze, ...exhibit }: Exhibit & { maze: Maze }): Lab {
    return createLab(this.host, maze, { ...exhibit, ...this.wishes });
  }

  private async watch(lab: Lab): Promise<void> {
    const { WatchRoom } = await import('./watch.js');
    this.host.push(new WatchRoom(lab, () => this.host.back()));
  }

  /** For a maze with no agent of its own: one that is sure to finish, at a pace that suits the size. */
  private watchOther(maze: Maze, title: string): Promise<void> {
    const speed = Math.min(DEFAULT_SPEED, 20_000 / maze.places.length);
    return this.watch(createLab(this.host, maze, { title, agent: 'astar', speed, ...this.wishes }));
  }

  private async make(): Promise<void> {
    const { MakingRoom } = await import('./making.js');
    this.host.push(new MakingRoom(this.host, (maze, title) => void this.watchOther(maze, title)));
  }

  private async openFile(): Promise<void> {
    const path = (await this.host.ask('File:'))?.trim();
    if (!path) return;
    if (path === '-') throw new InputError('Standard input is the keyboard here: give a file.');
    const runner = this.host.background((await import('./jobs.js')).loadJob);
    this.loading?.close();
    this.loading = runner;
    this.host.notify(`Opening ${path}…`);
    const outcome = await runner.run(path).finally(() => runner.close());
    if (outcome.status !== 'done') return;
    if (typeof outcome.value === 'string') throw new InputError(outcome.value);
    this.host.notify(`Opened ${path}`);
    await this.watchOther(outcome.value, path);
  }
}
