// Spreads deals over child processes. The results come back in order, so they don't depend on which one was quicker.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { NumberedDeal } from './self-play.js';

const DEALS_AT_A_TIME = 25;

export interface Pool<Settings, Result> {
  play(settings: Settings, deals: NumberedDeal[]): Promise<Result[]>;
  close(): void;
}

/** Answers the pool that started this process. */
export function serve<Settings>(play: (settings: Settings, deals: NumberedDeal[]) => unknown[]): void {
  process.on('message', (job: Parameters<typeof play>) => {
    // The answer can't be sent once the run has been stopped, and then there is nothing more to do.
    process.send?.(play(...job), (error: Error | null) => error && process.exit());
  });
}

/** Starts a module that calls `serve` on each core. */
export function startPool<Settings, Result>(module: URL): Pool<Settings, Result> {
  const children = Array.from({ length: availableParallelism() }, () => fork(module, { serialization: 'advanced' }));
  const fail = (): never => {
    throw new Error('A process that played games ended early. Run the command again to go on.');
  };
  for (const child of children) child.on('exit', fail);

  return {
    async play(settings, deals) {
      const results: Result[][] = [];
      let jobs = 0;
      async function keepBusy(child: ChildProcess): Promise<void> {
        while (jobs * DEALS_AT_A_TIME < deals.length) {
          const job = jobs++;
          child.send([settings, deals.slice(job * DEALS_AT_A_TIME, jobs * DEALS_AT_A_TIME)]);
          [results[job]] = (await once(child, 'message')) as [Result[]];
        }
      }
      await Promise.all(children.map(keepBusy));
      return results.flat();
    },
    close() {
      for (const child of children) child.off('exit', fail).kill();
    },
  };
}
