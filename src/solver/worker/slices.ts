import type { Answer, Job, RunOptions, Search } from './jobs.js';
import { createSearch } from './program.js';
import type { Work } from '../search/work.js';

const SLICE_MS = 4;

/** A search that is used again runs as already compiled code. The collector is free to take its memory. */
let idleSearch: WeakRef<Search> | undefined;

/** Lets waiting input and timers run. A message, unlike a timer, is not delayed in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      // An open port would keep Node from exiting.
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Works for the length of one slice, and gives the answer if that was enough. */
function runSlice<Result>(work: Work<Result>): Result | undefined {
  const sliceEnd = performance.now() + SLICE_MS;
  while (performance.now() < sliceEnd) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** Does a job on this thread, a few milliseconds at a time. */
export async function runInSlices<Asked extends Job>(
  job: Asked,
  { signal, onProgress }: RunOptions<Asked>,
): Promise<Answer<Asked>> {
  const search = idleSearch?.deref() ?? createSearch();
  idleSearch = undefined;
  try {
    const work = search(job, onProgress);
    let answer: Answer<Asked> | undefined;
    while (!answer) {
      await nextTask();
      signal?.throwIfAborted();
      answer = runSlice(work);
    }
    return answer;
  } finally {
    idleSearch = new WeakRef(search);
  }
}
