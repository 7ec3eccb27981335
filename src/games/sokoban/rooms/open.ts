/** Sokoban's way in. A level that was asked for goes on top of the first screen. */
import type { Host, Room } from '#kit';
import { openCourse } from '../commands/open-course.js';
import { Progress } from '../play/progress.js';
import { HomeRoom } from './home.js';

export async function open(host: Host, file?: string, level?: number): Promise<Room> {
  const progress = new Progress(host.store);
  const home = new HomeRoom(host, progress);
  if (file !== undefined || level) home.enter(await openCourse(progress, file, level), 'board');
  return home;
}
