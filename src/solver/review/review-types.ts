import type { Action } from '../../engine/types.js';

/** What is proven about a game. Between `lastWinnable` and `firstLost` lie the positions of which nothing is. */
export interface Review {
  /** The most actions of the record after which a win is proven. */
  lastWinnable: number | null;
  /** A win from there, which the engine has replayed. It is empty for a won game. */
  line: Action[];
  /** The fewest actions after which a loss is proven. */
  firstLost: number | null;
  /** The length of the shortest win found from the start. */
  shortest: number | null;
}

export interface ReviewOptions {
  /** How long to search, in milliseconds. The default is 5,000. */
  timeMs?: number;
  signal?: AbortSignal;
  /** This is called with the review so far, each time that it improves. */
  onProgress?(review: Review): void;
}

/** The element's own review also has the win that `shortest` counts, to show it. */
export interface FullReview extends Review {
  shortestLine: Action[];
}

export interface FullReviewOptions extends ReviewOptions {
  onProgress?(review: FullReview): void;
}
