/** The names that the command line takes, apart from the code that they name, which loads later. */
export const FIRST_MAZE = 'mazes/a.txt';
export const DEFAULT_SPEED = 100;

const WALKERS = ['random', 'left-hand', 'right-hand', 'tremaux', 'flood-fill'] as const;
const SEARCHES = ['bfs', 'dfs', 'astar', 'bidirectional', 'dead-end'] as const;
export const AGENT_NAMES = [...WALKERS, ...SEARCHES];

// prettier-ignore
export const ALGORITHM_NAMES = [
  'backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division', 'binary-tree',
] as const;

export type AgentName = (typeof AGENT_NAMES)[number];
export type AlgorithmName = (typeof ALGORITHM_NAMES)[number];

/** A search sees the whole map. A walker sees only what is beside it. */
export const isSearch = (name: AgentName): boolean => SEARCHES.some((search) => search === name);
