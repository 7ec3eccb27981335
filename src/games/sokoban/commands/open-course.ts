/** Opens a collection for play, on the screen or line by line. */
import { InputError, locate, shippedPath } from '#kit';
import { resolve } from 'node:path';
import { CAMPAIGN, CollectionCourse, resumeAt } from '../play/course.js';
import type { Progress } from '../play/progress.js';
import { entryAt, loadCollection, requireValid } from './load.js';

/** Opens a file or folder or, without one, the campaign: at level `number`, or where it was left. */
export async function openCourse(
  progress: Progress,
  path?: string,
  number?: number,
): Promise<CollectionCourse> {
  if (path === '-')
    throw new InputError('play needs a file, since it reads its keys from standard input');
  const shipped = shippedPath('levels');
  const isCampaign = path === undefined || resolve(locate(path)) === shipped;
  const source = isCampaign ? CAMPAIGN : resolve(locate(path));
  const loaded = await loadCollection(path ?? shipped);
  const collection = isCampaign ? { ...loaded, title: 'Campaign' } : loaded;
  const entry = number
    ? entryAt(collection, number, path ?? 'levels')
    : (resumeAt(collection, progress, source) ?? collection.entries[0]);
  return new CollectionCourse(collection, requireValid(entry), progress, source);
}
