/** The names that the command line takes, apart from the code that they name, which loads later. */
// prettier-ignore
export const AGENT_NAMES = [
  'random', 'left-hand', 'right-hand', 'tremaux', 'flood-fill',
  'bfs', 'dfs', 'astar', 'bidirectional', 'dead-end',
] as const;

// prettier-ignore
export const ALGORITHM_NAMES = [
  'backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division', 'binary-tree',
] as const;

export type AgentName = (typeof AGENT_NAMES)[number];
export type AlgorithmName = (typeof ALGORITHM_NAMES)[number];
