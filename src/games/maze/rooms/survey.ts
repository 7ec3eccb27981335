/** A maze's statistics for the screen: at once if it is small, and otherwise when they are ready. */
import { messageOf, type Host } from '#kit';
import type { Maze } from '../rules/maze.js';
import { statsOf, type Stats } from '../solver/stats.js';
import { surveyJob } from './jobs.js';

const SMALL = 1500;
const finished = new WeakMap<Maze, Stats>();

export class Survey {
  stats?: Stats;
  private early?: { shortest?: number };
  private stop?: () => void;

  constructor(host: Host, maze: Maze) {
    const keep = (stats: Stats) => finished.set(maze, (this.stats = this.early = stats));
    const known = finished.get(maze) ?? (maze.places.length <= SMALL ? statsOf(maze) : undefined);
    if (known) {
      keep(known);
      return;
    }
    const runner = host.background(surveyJob);
    this.stop = () => runner.close();
    runner
      .run(maze, (early) => (this.early = early))
      .then((outcome) => outcome.status === 'done' && keep(outcome.value))
      .catch((error) =>
        host.notify(`The maze could not be measured: ${messageOf(error)}`, 'warning'),
      )
      .finally(this.stop);
  }

  get shortest(): number | undefined {
    return this.early?.shortest;
  }

  /** False until it is known to be so. */
  get unreachable(): boolean {
    return this.early !== undefined && this.early.shortest === undefined;
  }

  close(): void {
    this.stop?.();
  }
}
