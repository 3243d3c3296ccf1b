import type { Rules } from '../engine/variants.js';
import type { Result } from '../storage/results.js';

export const TOP_PLACES = 10;

/** A row of a leaderboard. */
export interface Entry {
  name: string;
  score: number;
  moves: number;
  seconds: number;
  /** Only a local entry has its record's id. */
  id?: string;
}

/** Which wins a leaderboard ranks. Without a `seed` it takes all deals. */
export interface EntryFilter extends Rules {
  seed?: number;
}

/** Every local win that fits the filter: best first, and earlier first on a tie. */
export const localEntries = (results: readonly Result[], { variant, suits, seed }: EntryFilter): Entry[] =>
  results
    .filter((result): result is Result & Entry => result.name !== undefined && result.outcome === 'won')
    .filter((win) => win.variant === variant && win.suits === suits && (seed === undefined || win.seed === seed))
    .sort((a, b) => b.score - a.score);
