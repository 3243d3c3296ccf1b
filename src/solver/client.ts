import type { Position } from '../engine/types.js';
import { PARTS, type Parts } from './parts.js';
import { createSearch, type Job } from './search.js';
import { runInSlices, type Runner, solveWith } from './solve.js';
import type { Solution, SolveOptions } from './types.js';

interface UrlPolicy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: UrlPolicy): UrlPolicy } | undefined;

let workerFailed = false;
let policy: UrlPolicy | undefined;

/** Under Trusted Types a worker's address must come from a policy, which the page allows by its name. */
function trusted(url: string): string {
  if (typeof trustedTypes === 'undefined') return url;
  policy ??= trustedTypes.createPolicy('spider-solitaire', { createScriptURL: (own) => own });
  return policy.createScriptURL(url);
}

/** The worker's program. Self-contained, as it is sent as text. */
function serve(create: typeof createSearch, parts: Parts): void {
  onmessage = ({ data }: MessageEvent<Job>) => {
    const work = create(parts)(data);
    let step = work.next();
    while (!step.done) step = work.next();
    postMessage(step.value);
  };
}

const runInWorker: Runner = async (job, signal) => {
  // Only a blob can start a worker for a script from another origin.
  const url = URL.createObjectURL(new Blob([`(${serve})(${createSearch},[${PARTS}])`], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  let abort!: () => void;
  try {
    return await new Promise<Solution>((resolve, reject) => {
      abort = reject;
      signal?.addEventListener('abort', abort);
      worker = new Worker(trusted(url));
      worker.onmessage = ({ data }: MessageEvent<Solution>) => resolve(data);
      worker.onerror = (event) => {
        // Handled by falling back, so not for the host page's error handler.
        event.preventDefault();
        reject(event);
      };
      worker.postMessage(job);
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
};

const runAnywhere: Runner = async (job, signal) => {
  try {
    if (!workerFailed) return await runInWorker(job, signal);
  } catch {
    signal?.throwIfAborted();
    workerFailed = true;
  }
  return runInSlices(job, signal);
};

/** `solve` in a Web Worker, or on this thread where the page allows none. */
export const solveInBackground = (position: Position, options?: SolveOptions): Promise<Solution> =>
  solveWith(runAnywhere, position, options);
