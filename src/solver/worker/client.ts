import { workerText } from 'virtual:solver-worker';
import type { Answer, Job, RunOptions } from './jobs.js';
import { runInSlices } from './slices.js';

interface UrlPolicy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy } | undefined;

/** A page that refused one worker would refuse the next, and report each refusal. */
let workerFailed = false;
let policy: UrlPolicy | undefined;

/** Under Trusted Types a worker's address must come from a policy, which the page allows by its name. */
function trusted(url: string): string {
  if (typeof trustedTypes === 'undefined') return url;
  policy ??= trustedTypes.createPolicy('spider-solitaire', { createScriptURL: (own) => own });
  return policy.createScriptURL(url);
}

/** Posts the job and waits for the answer. It rejects if the worker fails or the signal is aborted. */
function ask<Asked extends Job>(
  worker: Worker,
  job: Asked,
  { signal, onProgress }: RunOptions<Asked>,
): Promise<Answer<Asked>> {
  const finished = new AbortController();
  const answer = new Promise<Answer<Asked>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
    worker.onmessage = ({ data }: MessageEvent<Answer<Asked> | { progress: Answer<Asked> }>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else resolve(data);
    };
    worker.onerror = (event) => {
      // Falling back handles this error, so the host page's error handler should not hear of it.
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(job);
  });
  return answer.finally(() => finished.abort());
}

/** Each job gets a worker of its own, because ending it is the way to stop a search and to free its memory. */
async function runInWorker<Asked extends Job>(job: Asked, options: RunOptions<Asked>): Promise<Answer<Asked>> {
  // Only a blob can start a worker for a script from another origin.
  const url = URL.createObjectURL(new Blob([workerText()], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  try {
    worker = new Worker(trusted(url));
    return await ask(worker, job, options);
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

/** Does a job in a Web Worker, or on this thread where the page allows none. */
export async function runInBackground<Asked extends Job>(
  job: Asked,
  options: RunOptions<Asked>,
): Promise<Answer<Asked>> {
  if (!workerFailed) {
    try {
      return await runInWorker(job, options);
    } catch {
      options.signal?.throwIfAborted();
      workerFailed = true;
    }
  }
  return runInSlices(job, options);
}
