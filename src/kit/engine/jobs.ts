/** Long work on a thread of its own, with progress and cancel, so that the screen never waits. */
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { loaderFor } from '../io/source-loader.js';

export type Work<Input, Output, Progress> = (
  input: Input,
  report: (progress: Progress) => void,
) => Output | Promise<Output>;

export interface Job<Input, Output, Progress = never> {
  readonly url: string;
  readonly name: string;
  /** The work itself, for a caller that would rather not start a thread. */
  readonly work: Work<Input, Output, Progress>;
}

export type JobOutcome<Output> = { status: 'done'; value: Output } | { status: 'cancelled' };

type Message<Output, Progress> = { progress: Progress } | { value: Output };

/**
 * Names work that can run on a thread. Call it at the top of a module, with `import.meta.url`: the
 * thread imports that module again, and this same call then serves it. What goes in and out must
 * survive `structuredClone`. The module's variables last from run to run, until a cancel.
 */
export function defineJob<Input, Output, Progress = never>(
  url: string,
  name: string,
  work: Work<Input, Output, Progress>,
): Job<Input, Output, Progress> {
  const port = parentPort;
  if (port && (workerData as { job?: string } | null)?.job === name) {
    const send = (message: Message<Output, Progress>) => port.postMessage(message);
    const serve = async (input: Input) =>
      send({ value: await work(input, (progress) => send({ progress })) });
    // A rejection is left unhandled, to end the thread and reach the runner as its error.
    port.on('message', (input: Input) => void serve(input));
  }
  return { url, name, work };
}

/** Runs one job at a time, on a thread that it keeps between runs. */
export class JobRunner<Input, Output, Progress = never> {
  /** The latest report of the current run. */
  progress?: Progress;
  private worker?: Worker;
  private current?: {
    resolve(outcome: JobOutcome<Output>): void;
    reject(error: unknown): void;
    onProgress?(progress: Progress): void;
  };

  constructor(
    private readonly job: Job<Input, Output, Progress>,
    private readonly onChange?: () => void,
  ) {}

  get busy(): boolean {
    return this.current !== undefined;
  }

  /** Starts a run, and cancels the one under way. */
  run(input: Input, onProgress?: (progress: Progress) => void): Promise<JobOutcome<Output>> {
    this.cancel();
    const worker = (this.worker ??= this.spawn());
    worker.ref();
    return new Promise((resolve, reject) => {
      this.current = { resolve, reject, onProgress };
      worker.postMessage(input);
    });
  }

  /** Stops the current run at once, wherever it is. */
  cancel(): void {
    if (this.busy) this.close();
  }

  /** Cancels, and frees the thread. A later run starts another. */
  close(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.finish()?.resolve({ status: 'cancelled' });
  }

  private spawn(): Worker {
    const { url, name } = this.job;
    const script = `import(${JSON.stringify(loaderFor(url))})`;
    const worker = new Worker(script, { eval: true, workerData: { job: name } });
    worker.on('message', (message: Message<Output, Progress>) => {
      if (worker !== this.worker) return;
      if ('value' in message) {
        this.finish()?.resolve({ status: 'done', value: message.value });
      } else {
        this.progress = message.progress;
        this.current?.onProgress?.(message.progress);
        this.onChange?.();
      }
    });
    worker.on('error', (error) => {
      if (worker !== this.worker) return;
      this.worker = undefined;
      this.finish()?.reject(error);
    });
    return worker;
  }

  private finish(): typeof this.current {
    const { current } = this;
    this.current = this.progress = undefined;
    // An idle thread must not keep the program alive.
    this.worker?.unref();
    if (current) this.onChange?.();
    return current;
  }
}
