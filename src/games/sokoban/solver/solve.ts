/** The solver's front door: a level and limits in, a verdict out. See docs/solver.md. */
import type { Level } from '../rules/level.js';
import { replay } from '../rules/lurd.js';
import { Budget, Spent, type Effort, type Limits } from './core/budget.js';
import { Puzzle } from './core/puzzle.js';
import { lurdOf } from './core/route.js';
import { searchOptimal, type Measure } from './search/optimal.js';
import { searchPortfolio } from './search/portfolio.js';

export { DEFAULT_MEGABYTES, type Effort } from './core/budget.js';

export interface SolveOptions extends Limits {
  /** Find a solution with provably the fewest of these. It takes far longer. */
  readonly optimal?: Measure;
}

export type Verdict =
  | {
      readonly status: 'solved';
      readonly lurd: string;
      readonly moves: number;
      readonly pushes: number;
    }
  /** `unsolvable` is proved. `timeout` is the limit on time or on nodes. */
  | { readonly status: 'unsolvable' | 'timeout' | 'out-of-memory' };

export type SolveResult = Verdict & Effort;

export function solve(level: Level, options: SolveOptions = {}): SolveResult {
  const budget = new Budget(options);
  return { ...decide(level, options, budget), ...budget.effort };
}

function decide(level: Level, { optimal }: SolveOptions, budget: Budget): Verdict {
  if (level.boxes.every((square) => level.goals[square])) return refereed(level, '');
  try {
    const puzzle = new Puzzle(level, budget);
    const pushes = optimal ? searchOptimal(puzzle, optimal) : searchPortfolio(puzzle);
    return pushes ? refereed(level, lurdOf(puzzle, pushes)) : { status: 'unsolvable' };
  } catch (error) {
    if (error instanceof Spent) return { status: error.status };
    throw error;
  }
}

/** No solution is reported until the game's own rules have replayed it. */
function refereed(level: Level, lurd: string): Verdict {
  const { solves, moves, pushes } = replay(level, lurd);
  if (!solves) throw new Error('The solver found moves that do not solve the level');
  return { status: 'solved', lurd, moves, pushes };
}
