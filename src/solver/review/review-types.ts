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

/** How far a review has come. It is plain data, so a later search in another worker can go on from it. */
export interface Bookmark {
  stage: number;
  /** Halving has failed at this position, and walking back has come down to this one. */
  halvedTo: number;
  walkedTo: number;
  probes: number;
  failedProbes: number;
  beamEffort: number;
  proof: { effort: number; limit: number; stride: number };
}

/** The element's own review also has the win that `shortest` counts, to show it. */
export interface FullReview extends Review {
  shortestLine: Action[];
  /** Whether time ran out while some position had no verdict. A later win than `lastWinnable` may then yet be found. */
  timedOut: boolean;
  bookmark?: Bookmark;
}

export interface FullReviewOptions extends ReviewOptions {
  /** An earlier review of the same record, to go on from. Only the try that its time cut short is made again. */
  from?: FullReview;
  onProgress?(review: FullReview): void;
}
