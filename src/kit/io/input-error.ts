/** Bad input from a user, as opposed to a bug. It becomes `FILE:LINE:COLUMN: what is wrong`. */
export interface Position {
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
  /** From 1. */
  readonly column?: number;
}

export interface Problem extends Position {
  readonly message: string;
}

export function formatProblem({ file, line, column, message }: Problem): string {
  const position = [file, line, line && column].filter(Boolean).join(':');
  return position ? `${position}: ${message}` : message;
}

export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  /** One problem, or several that are reported together. */
  constructor(problem: string | readonly Problem[], position: Position = {}) {
    const problems = typeof problem === 'string' ? [{ ...position, message: problem }] : problem;
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
  }
}

/** Runs a reader that knows only lines and columns, and names the file in its errors. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => ({ file, ...problem })));
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A system error in plain words: `no such file or directory`, without its code and call. */
export const reasonOf = (error: unknown): string =>
  /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
