import type { Action } from '../engine/types.js';

export type Solution = { verdict: 'winnable'; actions: Action[] } | { verdict: 'unwinnable' } | { verdict: 'unknown' };

export interface SolveOptions {
  /** How long to look for a verdict. 10,000 unless given. */
  timeMs?: number;
  /** Extra time for making a winning line shorter. None unless given. */
  shortenMs?: number;
  signal?: AbortSignal;
}

export type HintReason =
  'complete-run' | 'turn-card' | 'empty-column' | 'same-suit' | 'build' | 'prepare' | 'fill-space' | 'deal';

export interface Hint {
  action: Action;
  reason: HintReason;
}

/** A position in card codes: rank + 16 * suit, plus 64 while face down. Rank 15 is a card that may not be looked at. */
export interface Table {
  columns: number[][];
  stock: number[];
}

/** Long work that pauses often, so that whoever drives it can let other things run. */
export type Work<Result = void> = Generator<void, Result, void>;
