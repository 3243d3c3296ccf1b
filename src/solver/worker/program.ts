// The searches, as one program that runs in a Web Worker or on the page. The build bundles it by itself, so the rest
// of the solver takes a search from here: importing one from its own file would ship it twice.
import { analyseGame, judgeTry } from '../analysis/analysis-search.js';
import { lookAhead } from '../review/outlook.js';
import { searchGame } from '../review/review-search.js';
import { createPasses, type Capacity, type Passes } from '../search/passes.js';
import { searchForVerdict } from '../search/verdict-search.js';
import { runToEnd, type Work } from '../search/work.js';
import type { Answer, Job, Search } from './jobs.js';

export { explainLine, positionsOf, restOfPlan } from '../hints/goals.js';
export { nextSteps } from '../hints/hinted-lines.js';

/** At 67 bytes a position, 26 a stack and 10 a queued action this is 123 MB, which is touched only as it is needed. */
export const CAPACITY: Capacity = { positions: 1_550_000, stacks: 524_288, queuedActions: 524_288 };

export function createSearch(capacity = CAPACITY): Search {
  let passes: Passes | undefined;
  const getPasses = (): Passes => (passes ??= createPasses(capacity));
  function search(job: Job, onProgress?: (answer: Answer<Job>) => void): Work<Answer<Job>> {
    if (job.kind === 'analysis') return analyseGame(job, onProgress);
    if (job.kind === 'try') return judgeTry(job);
    if (job.kind === 'outlook') return lookAhead(getPasses, job);
    return job.kind === 'review' ? searchGame(getPasses(), job, onProgress) : searchForVerdict(getPasses(), job);
  }
  return search as Search;
}

/** Answers each job that is posted to this worker, and tells of its progress on the way. */
export function answerJobs(): void {
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    const search = createSearch();
    self.postMessage(runToEnd(search(job, (progress) => self.postMessage({ progress }))));
  };
}
