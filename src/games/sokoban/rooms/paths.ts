/** Paths that are typed at a prompt, where no shell is there to expand them. */
import { homedir } from 'node:os';

/** Also drops the quotes that a terminal puts round a file that is dragged into it. */
export const expandHome = (typed: string): string =>
  typed.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=$|[\\/])/, homedir);
