// npm runs this after an install and before a pack. A global install from git runs it without the
// development dependencies (npm/cli#8440), so it fetches them itself when they are missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/typescript')) {
  run('npm install --global=false --include=dev --ignore-scripts --no-save');
}
run('npm run build --silent');
run('node dist/main.js man > dist/arcade.1');
run('tsc --project scripts/tsconfig.types.json');
