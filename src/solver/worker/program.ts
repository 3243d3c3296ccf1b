// The searches, as one program that runs in a Web Worker or on the page. The build bundles it by itself, so the rest
// of the solver takes a search from here: importing one from its own file would ship it twice.
import { NETWORK } from '../hints/network-weights.js';
import { readNetwork } from '../hints/network.js';
import { createPlanner, type Planner } from '../hints/plans.js';
import { searchGame } from '../review/review-search.js';
import type { FullReview } from '../review/review-types.js';
import { createPasses, type Capacity } from '../search/passes.js';
import { searchForVerdict } from '../search/verdict-search.js';
import { runToEnd, type Work } from '../search/work.js';
import type { Solution } from '../types.js';
import type { Job, Search } from './jobs.js';

const HINT_WIDTH = 300;

/** At 63 bytes a position, 26 a stack and 10 a queued action this is 117 MB, which is touched only as it is needed. */
export const CAPACITY: Capacity = { positions: 1_550_000, stacks: 524_288, queuedActions: 524_288 };

export function createSearch(capacity = CAPACITY): Search {
  const passes = createPasses(capacity);
  const search = (job: Job, onProgress?: (review: FullReview) => void): Work<FullReview | Solution> =>
    'positions' in job ? searchGame(passes, job, onProgress) : searchForVerdict(passes, job);
  return search as Search;
}

export const createHintPlanner = (): Planner => createPlanner(readNetwork(NETWORK), HINT_WIDTH);

/** Answers each job that is posted to this worker, and tells of its progress on the way. */
export function answerJobs(): void {
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    const search = createSearch();
    self.postMessage(runToEnd(search(job, (progress) => self.postMessage({ progress }))));
  };
}
