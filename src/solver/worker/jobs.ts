import type { ReviewJob } from '../review/review-search.js';
import type { FullReview } from '../review/review-types.js';
import type { Solution } from '../types.js';
import type { VerdictJob } from '../search/verdict-search.js';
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
