import { replay } from '../../engine/record.js';
import { copyAction } from '../../engine/rules.js';
import type { GameRecord } from '../../engine/types.js';
import { emptyReview } from './findings.js';
import { winsInEngine } from '../search/lines.js';
import type { FullReview, FullReviewOptions, Review, ReviewOptions } from './review-types.js';
import type { Runner } from '../worker/jobs.js';
import { runInSlices } from '../worker/slices.js';
import { expectListener, readRecord } from '../requests.js';
import { expectMilliseconds } from '../solve.js';
import { SOLVE_WEIGHTS } from '../search/weights.js';

export const REVIEW_MS = 5000;

export const publicReview = ({ lastWinnable, line, firstLost, shortest }: Review): Review => ({
  lastWinnable,
  line: line.map(copyAction),
  firstLost,
  shortest,
});

/** Checks the request, has the runner search, and lets the engine confirm each win. */
export async function reviewWith(
  run: Runner,
  record: GameRecord,
  { timeMs = REVIEW_MS, signal, onProgress, from }: FullReviewOptions = {},
): Promise<FullReview> {
  const { actions, ...origin } = readRecord(record);
  expectMilliseconds({ timeMs });
  signal?.throwIfAborted();

  const positions = replay(origin, actions);
  let confirmed = from ?? emptyReview();
  function confirm(found: FullReview): boolean {
    const { lastWinnable: at, line, shortestLine } = found;
    const holds = at === null || (winsInEngine(positions[at], line) && winsInEngine(positions[0], shortestLine));
    if (holds) confirmed = found;
    return holds;
  }

  const job = { kind: 'review' as const, positions, actions, weights: SOLVE_WEIGHTS, timeMs, from };
  confirm(await run(job, { signal, onProgress: (found) => confirm(found) && onProgress?.(found) }));
  signal?.throwIfAborted();
  return confirmed;
}

/** Finds how long a game could be won, and from when it could not. It searches on this thread, as `solve` does. */
export async function review(record: GameRecord, { timeMs, signal, onProgress }: ReviewOptions = {}): Promise<Review> {
  expectListener(onProgress);
  const report = (found: Review): void => onProgress?.(publicReview(found));
  return publicReview(await reviewWith(runInSlices, record, { timeMs, signal, onProgress: report }));
}
