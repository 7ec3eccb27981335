/** Importing a module that the build has not prepared: a plugin, or our own source under tsx. */
const fromSource = import.meta.url.endsWith('.ts');
const KIT = new URL(fromSource ? '../index.ts' : 'kit.js', import.meta.url).href;
const BUILT = new URL('.', import.meta.url).href;

const asUrl = (script: string) => `data:text/javascript,${encodeURIComponent(script)}`;
const quote = JSON.stringify;

// Wherever a plugin lies, 'arcade' is the running kit, and its TypeScript is an ES module.
const HOOKS = `export async function resolve(name, context, next) {
  const found = await next(name === 'arcade' ? ${quote(KIT)} : name, context);
  return new URL(found.url).pathname.endsWith('.ts') ? { ...found, format: 'module' } : found;
}`;

/** The URL of a module whose default export is the module at `url`. Any thread can import it. */
export function loaderFor(url: string): string {
  const steps = [];
  if (fromSource || /\.[cm]?ts(\?|$)/.test(url)) {
    steps.push(`(await import(${quote(import.meta.resolve('tsx/esm/api'))})).register();`);
  }
  if (!url.startsWith(BUILT)) {
    steps.push(`(await import('node:module')).register(${quote(asUrl(HOOKS))});`);
  }
  return asUrl(`${steps.join('')} export default await import(${quote(url)});`);
}
