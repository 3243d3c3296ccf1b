import type { AnalysisJob, TryJob } from '../analysis/analysis-search.js';
import type { FullAnalysis, JudgedTry } from '../analysis/analysis-types.js';
import type { Outlook, OutlookJob } from '../review/outlook.js';
import type { ReviewJob } from '../review/review-search.js';
import type { FullReview } from '../review/review-types.js';
import type { Solution } from '../types.js';
import type { VerdictJob } from '../search/verdict-search.js';
import type { Work } from '../search/work.js';

/** All that a search needs to know, as plain data that can be posted to a worker. */
export type Job = VerdictJob | ReviewJob | AnalysisJob | TryJob | OutlookJob;

export type Answer<Asked extends Job> = Asked extends ReviewJob
  ? FullReview
  : Asked extends AnalysisJob
    ? FullAnalysis
    : Asked extends TryJob
      ? JudgedTry
      : Asked extends OutlookJob
        ? Outlook
        : Solution;

export interface RunOptions<Asked extends Job> {
  signal?: AbortSignal;
  /** Hears of the answer so far, as a review or an analysis fills in. */
  onProgress?(answer: Answer<Asked>): void;
}

/** Works on a job until it is done or its time is up. It does one job at a time, but a job may be dropped at any pause. */
export type Search = <Asked extends Job>(
  job: Asked,
  onProgress?: RunOptions<Asked>['onProgress'],
) => Work<Answer<Asked>>;

/** Does a job, on this thread or another. It rejects once the signal is aborted. */
export type Runner = <Asked extends Job>(job: Asked, options: RunOptions<Asked>) => Promise<Answer<Asked>>;
