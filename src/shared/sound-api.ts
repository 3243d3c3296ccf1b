import type {} from '../core/loading/feature-apis.js';
import type { Step } from '../engine/types.js';

/** What a feature with cards of its own may ask of the one that plays sounds. */
export interface SoundApi {
  /** Sounds what an action did, or an undo or a refusal, if sound is on. */
  play(happened: readonly Step[] | 'undo' | 'refuse'): void;
}

declare module '../core/loading/feature-apis.js' {
  interface FeatureApis {
    sound: SoundApi;
  }
}
