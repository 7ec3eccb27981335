/** A command that cannot outlive the arcade, and nor can anything that it starts. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';

/**
 * The command gets a process group of its own, with a guard in it. The guard waits on a pipe that
 * only the arcade holds open. However the arcade ends, even by `kill -9`, that pipe closes, and the
 * guard kills the group.
 */
const GUARDED = '( (read _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec 3<&- /bin/sh -c "$1"';

/** How long output may lag behind the end of the process that wrote it. */
const LAST_WORDS_MS = 500;

export interface Child {
  readonly process: ChildProcessWithoutNullStreams;
  kill(): void;
}

export function startChild(command: string, variables: Record<string, string>): Child {
  const env = { ...process.env, ...variables };
  if (process.platform === 'win32') {
    const child = spawn(command, { env, shell: true, windowsHide: true });
    const kill = () =>
      spawn('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' });
    return { process: child, kill };
  }
  const child = spawn('/bin/sh', ['-c', GUARDED, 'mouse', command], {
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  let killed = false;
  const kill = () => {
    // Once the group is gone, its number may be given to another.
    if (killed || child.pid === undefined) return;
    killed = true;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
    for (const stream of child.stdio) stream?.destroy();
  };
  return { process: child, kill };
}

/** Calls back once a process has ended and its output has been read. */
export function onExit(
  { process }: Child,
  ended: (code: number | null, signal: string | null) => void,
): void {
  const closed = Promise.allSettled(
    [process.stdout, process.stderr].map((out) => once(out, 'close')),
  );
  process.on('exit', (code, signal) => {
    // Something that it started may be holding the pipes open.
    const late = new Promise((resolve) => setTimeout(resolve, LAST_WORDS_MS).unref());
    void Promise.race([closed, late]).then(() => ended(code, signal));
  });
}
