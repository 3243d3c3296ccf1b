import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SqliteQueryCompiler } from 'kysely';
import { Queue } from '../queue.js';
import type { Driver, Job, Lane, Rows } from './driver.js';

/** One connection, on a thread that starts with its first job. */
class Thread {
  readonly #url: string;
  readonly #jobs = new Queue();
  #worker?: Worker;

  constructor(url: string) {
    this.#url = url;
  }

  run(job: Job, signal: AbortSignal): Promise<Rows[]> {
    return this.#jobs.add(async () => {
      signal.throwIfAborted();
      const worker = (this.#worker ??= this.#start());
      worker.postMessage(job);
      const [reply] = (await once(worker, 'message')) as [{ results: Rows[] } | { error: string }];
      if ('error' in reply) throw new Error(reply.error);
      return reply.results;
    });
  }

  close(): Promise<void> {
    return this.#jobs.add(async () => {
      if (!this.#worker) return;
      this.#worker.postMessage('close');
      await once(this.#worker, 'exit');
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL('./file-thread.js', import.meta.url), { workerData: this.#url, execArgv: [] });
    return worker.on('error', () => (this.#worker = undefined));
  }
}

export function fileDriver(url: string): Driver {
  const write = new Thread(url);
  // A database in memory exists only on the connection that made it.
  const reader = (): Thread => (/^(file:)?:memory:/.test(url) ? write : new Thread(url));
  const threads: Record<Lane, Thread> = { quick: reader(), slow: reader(), write };
  return {
    kind: 'file',
    compiler: new SqliteQueryCompiler(),
    run: (job, signal) => threads[job.lane].run(job, signal),
    async close() {
      for (const thread of new Set(Object.values(threads))) await thread.close();
    },
  };
}
