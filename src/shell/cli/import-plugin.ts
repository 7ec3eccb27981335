/** Apart from the rest, so that a start without plugins loads none of this. */
import { loaderFor } from '#kit';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

export async function importDefault(path: string): Promise<unknown> {
  if (!existsSync(path)) throw new Error('there is no such file');
  const loader = loaderFor(pathToFileURL(path).href);
  const loaded = (await import(loader)) as { default: { default?: unknown } };
  return loaded.default.default;
}
