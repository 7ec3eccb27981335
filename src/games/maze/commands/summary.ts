/** What many runs add up to: a table and a histogram. */
import { plural, print, withCommas } from '#kit';
import { decimal, printTable } from './table.js';

const MOST_BARS = 12;
const BAR_WIDTH = 44;
/** A long tail would squash the rest, so the slowest runs share the last bar. */
const CHARTED = 0.98;

/** `steps` has a count for each run that was solved. */
export function printSummary(steps: readonly number[], expected?: number): void {
  const sorted = Float64Array.from(steps).sort();
  const { length } = sorted;
  if (length === 0) return;
  const mean = sorted.reduce((sum, value) => sum + value) / length;
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, length - 1));
  const median = (sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2;
  printTable([
    [
      'Mean',
      `${decimal(mean)} steps (standard error ${decimal(deviation / Math.sqrt(length), 2)})`,
    ],
    ...(expected === undefined ? [] : [['Exact mean', decimal(expected, 3)] as const]),
    ['Standard deviation', decimal(deviation)],
    [
      'Least, median, most',
      [sorted[0], median, sorted[length - 1]].map((n) => decimal(n)).join(' / '),
    ],
  ]);
  print();
  printHistogram(sorted);
}

function printHistogram(sorted: Float64Array): void {
  const top = sorted[Math.ceil(CHARTED * sorted.length) - 1];
  const span = roundSpan((top - sorted[0] + 1) / MOST_BARS);
  const first = Math.floor(sorted[0] / span);
  const bars = Math.floor(top / span) - first + 1;
  const counts: number[] = new Array<number>(bars + 1).fill(0);
  for (const value of sorted) counts[Math.min(bars, Math.floor(value / span) - first)]++;
  if (counts[bars] === 0) counts.pop();

  const labels = counts.map((_, bar) => {
    const from = (first + bar) * span;
    if (bar === bars) return `${withCommas(from)} or more`;
    return span === 1 ? withCommas(from) : `${withCommas(from)} to ${withCommas(from + span - 1)}`;
  });
  const width = Math.max(...labels.map(({ length }) => length));
  const tallest = Math.max(...counts);
  counts.forEach((count, bar) => {
    const drawn = '#'.repeat(Math.ceil((count / tallest) * BAR_WIDTH));
    const figure = bar === 0 ? plural(count, 'run') : withCommas(count);
    print(`  ${labels[bar].padStart(width)} |${drawn} ${figure}`);
  });
}

/** The least of 1, 2, 5, 10, 20... that is at least this. */
function roundSpan(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
