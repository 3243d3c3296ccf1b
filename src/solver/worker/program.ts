// The searches, as one program that runs in a Web Worker or on the page. The build bundles it by itself, so the rest
// of the solver takes a search from here: importing one from its own file would ship it twice.
import { createHintPlanner } from '../hints/hint-planner.js';
import { runToEnd } from '../search/work.js';
import { createSearch, type Job } from './jobs.js';

export { createHintPlanner, createSearch };

/** Answers each job that is posted to this worker, and tells of its progress on the way. */
export function answerJobs(): void {
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    const search = createSearch();
    self.postMessage(runToEnd(search(job, (progress) => self.postMessage({ progress }))));
  };
}
