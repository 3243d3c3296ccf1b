import type { Action } from '../engine/types.js';

export type Solution = { verdict: 'winnable'; actions: Action[] } | { verdict: 'unwinnable' } | { verdict: 'unknown' };

export interface SolveOptions {
  /** How long to look for a verdict, in milliseconds. The default is 10,000. */
  timeMs?: number;
  /** Extra time for making a winning line shorter, in milliseconds. The default is 0. */
  shortenMs?: number;
  signal?: AbortSignal;
}

export type HintReason =
  'complete-run' | 'turn-card' | 'empty-column' | 'same-suit' | 'build' | 'prepare' | 'fill-space' | 'deal';

export interface Hint {
  action: Action;
  reason: HintReason;
  /** The steps to the next gain. The first is `action`. */
  plan: Action[];
  /** What the table has gained once all of `plan` is played. It is never `prepare`. */
  goal: HintReason;
}
