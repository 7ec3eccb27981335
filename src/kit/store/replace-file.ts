/** Read, change and write a file as one step that neither a crash nor another arcade can split. */
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';

/** A writer holds the lock for milliseconds. One that keeps it through all these was killed. */
const PATIENCE = { retries: 30, factor: 1, minTimeout: 20 };

/** Calls `compose` under the file's lock, and writes and returns the text that it gives, if any. */
export async function replaceFile(
  path: string,
  compose: () => string | undefined,
): Promise<string | undefined> {
  await mkdir(dirname(path), { recursive: true });
  const acquire = () => lock(path, { realpath: false, retries: PATIENCE, onCompromised() {} });
  const release = await acquire().catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    await rm(`${path}.lock`, { recursive: true, force: true });
    return acquire();
  });
  try {
    const text = compose();
    if (text !== undefined) await writeFileAtomic(path, text);
    return text;
  } finally {
    await release();
  }
}
