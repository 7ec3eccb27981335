// Bundles the program into dist/. Libraries go in too: finding and reading their many small files
// is most of what a Node program spends on starting.
import { build, type Plugin } from 'esbuild';
import { rmSync } from 'node:fs';
import { buildWorlds } from './worlds.js';

/** The painter uses blessed's screen alone, so its widgets and terminfo compiler stay out. */
const blessedScreenOnly: Plugin = {
  name: 'blessed-screen-only',
  setup(bundle) {
    bundle.onResolve({ filter: /.*/ }, ({ importer, path }) =>
      /blessed.lib.widgets.screen\.js$/.test(importer) && path !== '../colors'
        ? { path, namespace: 'unused' }
        : undefined,
    );
    bundle.onLoad({ filter: /.*/, namespace: 'unused' }, () => ({
      contents: 'module.exports = function () {};',
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
buildWorlds();

await build({
  entryPoints: { main: 'src/main.ts', kit: 'src/kit/index.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  external: ['tsx'],
  plugins: [blessedScreenOnly],
  // CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url),__filename=import.meta.url;",
  },
  logLevel: 'warning',
});
