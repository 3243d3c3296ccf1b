import type { Rules } from '../../engine/variants.js';
import type { Analysis } from '../../solver/analysis/analysis-types.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import type { Grader } from '../deals/difficulty.js';

/** What a feature gives as it starts. */
export interface Started {
  /** What each command of its row does. */
  readonly commands?: Record<string, (subject?: unknown) => unknown>;
}

export interface HostSearchOptions {
  timeMs?: number;
  signal?: AbortSignal;
}

/** The work behind the element's methods of these names, and behind its `winnable` attribute. */
export interface Advice {
  hint(): Hint | null;
  solve(options: HostSearchOptions): Promise<Solution>;
  review(options: HostSearchOptions): Promise<Review>;
  analyse(options: Pick<HostSearchOptions, 'signal'>): Promise<Analysis>;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

/** What the element's public interface needs of features. A feature that serves another adds its row in `shared/`. */
export interface FeatureApis {
  catalogue: Grader;
  coach: Advice;
}

export type ApiOf<Name extends string> = Started & (Name extends keyof FeatureApis ? FeatureApis[Name] : unknown);
