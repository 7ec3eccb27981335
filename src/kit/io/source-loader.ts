/** A script for a new thread that imports `url`. Node 20 reads TypeScript only through tsx. */
export function importSource(url: string): string {
  const load = `import(${JSON.stringify(url)})`;
  if (!/\.[cm]?ts(\?|$)/.test(url)) return load;
  const tsx = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  return `import(${tsx}).then((tsx) => (tsx.register(), ${load}))`;
}
