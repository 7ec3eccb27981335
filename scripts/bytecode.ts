// Compiling is a third of what the program adds to Node's start, and Node 20 keeps no compile cache.
// So the build stores V8's bytecode beside each chunk, and the launcher hands it back.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

const require = createRequire(import.meta.url);

/** Bytecode suits one build of Node. Any other finds none, and compiles the source as usual. */
const cacheOf = (chunk: string) =>
  join(
    dirname(chunk),
    `${process.version}-${process.platform}-${process.arch}`,
    `${basename(chunk)}.v8`,
  );

const sourceOf = (chunk: string) => Module.wrap(readFileSync(chunk, 'utf8'));

export function writeBytecode(chunk: string): void {
  const source = sourceOf(chunk);
  // A script loaded this way has no `import()`. One that only writes such a call as text is fine.
  if (/\bimport\((?!\$\{)/.test(source)) return;
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename: chunk });
  setFlagsFromString('--lazy');
  mkdirSync(dirname(cacheOf(chunk)), { recursive: true });
  writeFileSync(cacheOf(chunk), script.createCachedData());
}

/** Requires `entry`, and from then on each chunk, from its bytecode where there is some. */
export function requireWithBytecode(entry: string): void {
  const compile = require.extensions['.js'];
  require.extensions['.js'] = (module, filename) => {
    const cache = cacheOf(filename);
    if (!existsSync(cache)) return compile(module, filename) as unknown;
    const script = new Script(sourceOf(filename), { filename, cachedData: readFileSync(cache) });
    const run = script.runInThisContext() as (...scope: unknown[]) => void;
    run(
      module.exports,
      (id: string) => module.require(id) as unknown,
      module,
      filename,
      dirname(filename),
    );
  };
  require(entry);
}
