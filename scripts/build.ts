// Bundles the program into dist/. Finding and reading files is most of what a Node program spends on
// starting, so the libraries go in too, and as CommonJS, which Node loads 10 ms sooner.
import { writeFileSync } from 'node:fs';
import { build, type Plugin } from 'rolldown';
import { writeBytecode } from './bytecode.js';
import { buildWorlds } from './worlds.js';

const UNUSED = '\0unused.cjs';

/** The painter uses blessed's screen alone, so its widgets and terminfo compiler stay out. */
const blessedScreenOnly: Plugin = {
  name: 'blessed-screen-only',
  resolveId: (path, importer = '') =>
    /blessed.lib.widgets.screen\.js$/.test(importer) && path !== '../colors' ? UNUSED : null,
  load: (id) => (id === UNUSED ? 'module.exports = function () {};' : null),
};

const { output } = await build({
  input: { main: 'scripts/launcher.ts', arcade: 'src/main.ts', kit: 'src/kit/index.ts' },
  platform: 'node',
  plugins: [blessedScreenOnly],
  treeshake: { moduleSideEffects: false },
  // A job's thread loads chunks too, and none of them may pull in an entry, which runs the program.
  preserveEntrySignatures: 'strict',
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    strict: true,
    minify: { compress: false, mangle: false },
  },
});
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
for (const { fileName } of output) if (fileName !== 'main.js') writeBytecode(`dist/${fileName}`);
buildWorlds();
