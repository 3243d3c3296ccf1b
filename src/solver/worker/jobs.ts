import { createPasses, type Capacity } from '../search/passes.js';
import { searchGame, type ReviewJob } from '../review/review-search.js';
import type { FullReview } from '../review/review-types.js';
import type { Solution } from '../types.js';
import { searchForVerdict, type VerdictJob } from '../search/verdict-search.js';
import type { Work } from '../search/work.js';

/** All that a search needs to know, as plain data that can be posted to a worker. */
export type Job = VerdictJob | ReviewJob;

export type Answer<Asked extends Job> = Asked extends ReviewJob ? FullReview : Solution;

/** Works on a job until its time is up. It does one job at a time, but a job may be dropped at any pause. */
export type Search = <Asked extends Job>(job: Asked, onProgress?: (review: FullReview) => void) => Work<Answer<Asked>>;

export interface RunOptions {
  signal?: AbortSignal;
  /** Hears of each thing that a review proves. */
  onProgress?(review: FullReview): void;
}

/** Does a job, on this thread or another. It rejects once the signal is aborted. */
export type Runner = <Asked extends Job>(job: Asked, options: RunOptions) => Promise<Answer<Asked>>;

/** At 63 bytes a position, 26 a stack and 10 a queued action this is 117 MB, which is touched only as it is needed. */
export const CAPACITY: Capacity = { positions: 1_550_000, stacks: 524_288, queuedActions: 524_288 };

export function createSearch(capacity = CAPACITY): Search {
  const passes = createPasses(capacity);
  const search = (job: Job, onProgress?: (review: FullReview) => void): Work<FullReview | Solution> =>
    'positions' in job ? searchGame(passes, job, onProgress) : searchForVerdict(passes, job);
  return search as Search;
}
