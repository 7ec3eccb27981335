/** Sokoban's first screen. */
import { ListPicker, type Action, type Canvas, type Host, type Room } from '#kit';
import { openCourse } from '../commands/open-course.js';
import type { CollectionCourse } from '../play/course.js';
import type { Progress } from '../play/progress.js';
import { BoardRoom } from './board.js';
import { PickerRoom } from './picker.js';

export class HomeRoom implements Room {
  private readonly list = new ListPicker(['Campaign'], {
    drawRow: (row, label) => row.text(0, 0, label),
    open: async () => this.enter(await openCourse(this.progress), 'board'),
  });

  constructor(
    private readonly host: Host,
    private readonly progress: Progress,
  ) {}

  get actions(): Action[] {
    return this.list.actions;
  }

  /** Goes to a collection's list of levels, or straight on to the board. */
  enter(course: CollectionCourse, at: 'list' | 'board'): void {
    const { host, progress } = this;
    const hasList = course.collection.entries.length > 1;
    if (hasList) host.push(new PickerRoom(host, course, progress));
    if (at === 'board' || !hasList) host.push(new BoardRoom(host, course, progress));
  }

  draw(canvas: Canvas): void {
    this.list.draw(canvas.centered(30, 5));
  }
}
