// npm run bench -- [NAME...] [--data FOLDER]
// Runs each bench/NAME.bench.ts in a process of its own, one at a time.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const names = firstOption < 0 ? args : args.slice(0, firstOption);
const options = args.slice(names.length);

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const file of readdirSync(new URL('.', import.meta.url)).sort()) {
  const wanted = names.length === 0 || names.some((name) => file.startsWith(name));
  if (!file.endsWith('.bench.ts') || !wanted) continue;
  console.log(`\n${file.replace('.bench.ts', '')}`);
  const path = fileURLToPath(new URL(file, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, path, ...options], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
