/** Finding and reading a world. Shipped ones come compiled, since loading YAML outlasts start-up. */
import { inFile, InputError, isFolder, locate, MEGABYTE, readText, shippedPath } from '#kit';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import type { World } from '../world/model.js';

export const DEFAULT_WORLD = 'small-change';
const MAX_BYTES = 4 * MEGABYTE;

export interface LoadedWorld {
  readonly world: World;
  /** For messages. */
  readonly file: string;
  /** Names its saves: a shipped world's name, or one made from its file's path. */
  readonly id: string;
}

const shippedWorlds = (): string[] =>
  readdirSync(shippedPath('worlds')).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);

/** `name` is a shipped world's, or a path. */
export async function loadWorld(name = DEFAULT_WORLD): Promise<LoadedWorld> {
  const isFile = existsSync(name) && !isFolder(name);
  if (isFile || !/^\w[\w-]*$/.test(name)) return readWorldFile(name);
  const id = name.toLowerCase();
  if (!shippedWorlds().includes(id)) {
    const known = shippedWorlds().join(', ');
    throw new InputError(`no such file or shipped world; those are: ${known}`, { file: name });
  }
  const source = shippedPath('worlds', `${id}.yaml`);
  const compiled = shippedPath('dist', 'worlds', `${id}.json`);
  // Run from source, the compiled copy may be stale.
  if (import.meta.url.endsWith('.ts')) return { ...(await readWorldFile(source)), id };
  return { world: JSON.parse(readFileSync(compiled, 'utf8')) as World, file: source, id };
}

async function readWorldFile(path: string): Promise<LoadedWorld> {
  const { name: file, text } = await readText(path, MAX_BYTES);
  const [{ readWorld }, { createHash }] = await Promise.all([
    import('../world/read.js'),
    import('node:crypto'),
  ]);
  const stem = basename(path, extname(path)).replace(/\W+/g, '_').slice(0, 40);
  const hash = createHash('sha256')
    .update(resolve(locate(path)))
    .digest('hex');
  return { world: inFile(file, () => readWorld(text)), file, id: `${stem}-${hash.slice(0, 8)}` };
}
