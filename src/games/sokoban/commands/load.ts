/** Opens the file or folder that a user names, as one collection. */
import { InputError, isFolder, listFolder, MEGABYTE, readText } from '#kit';
import type { Collection, Entry } from '../formats/collection.js';
import { readCollection } from '../formats/sok.js';

export async function loadCollection(path: string): Promise<Collection> {
  const entries: Entry[] = [];
  for (const file of isFolder(path) ? listFolder(path) : [path]) {
    const { name, text } = await readText(file, 32 * MEGABYTE);
    for (const entry of readCollection(text, name).entries) {
      entries.push({ ...entry, number: entries.length + 1 });
    }
  }
  if (entries.length === 0) throw new InputError('there is no level in this file', { file: path });
  return { title: path, entries };
}

/** The entry that `--level` names. */
export function entryAt({ entries }: Collection, number: number, file: string): Entry {
  if (number <= entries.length) return entries[number - 1];
  throw new InputError(`there is no level ${number}: the last is ${entries.length}`, { file });
}
