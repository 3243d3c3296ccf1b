import type {} from '../core/loading/feature-apis.js';

/** What other features may ask of the one that presents a win. */
export interface WinApi {
  /** Whether the result is on show, or is about to be after the celebration. */
  readonly showsResult: boolean;
  /** Celebrates the win that was just made, and then shows its result. */
  celebrate(): void;
}

declare module '../core/loading/feature-apis.js' {
  interface FeatureApis {
    win: WinApi;
  }
}
