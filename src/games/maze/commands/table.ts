/** Laying out figures for people. */
import { print, withCommas } from '#kit';

/** With commas, and up to this many places after the point. */
export function decimal(value: number, places = 1): string {
  const [whole, fraction] = value.toFixed(places).split('.');
  return `${withCommas(Number(whole))}.${fraction}`.replace(/\.?0*$/, '');
}

export function printTable(rows: readonly (readonly [label: string, value: string])[]): void {
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) print(`  ${label.padEnd(width)}  ${value}`);
}
