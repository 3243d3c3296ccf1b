import { today } from '../../deals/days.js';
import type { DailyStreaks } from '../../deals/streaks.js';
import type { Suits } from '../../../engine/types.js';
import { dailyStreaksOf } from './daily-results.js';
import { dealKey, type Result } from './results.js';

export interface Totals {
  played: number;
  won: number;
  /** Wins with no undo and no hint, on a deal that the player had not played before. */
  firstTries: number;
  /** This is 0 until a game is won. */
  bestScore: number;
  /** This is null until a game is won. */
  bestSeconds: number | null;
  streak: number;
  bestStreak: number;
}

export interface Stats extends Totals {
  bySuits: Record<Suits, Totals>;
  daily: DailyStreaks;
}

/** A result knows only the games of the browser that noted it, so those that were imported are looked at too. */
export function firstAttempts(results: readonly Result[]): Result[] {
  const met = new Set<number>();
  return results.filter((result) => {
    const isFirst = result.before === 'none' && !met.has(dealKey(result));
    met.add(dealKey(result));
    return isFirst;
  });
}

export function totals(results: readonly Result[]): Totals {
  const firstTries = firstAttempts(results).filter(
    ({ outcome, undos, hints }) => outcome === 'won' && !undos && !hints,
  ).length;
  const wonDeals = new Set<number>();
  const sum: Totals = {
    played: results.length,
    won: 0,
    firstTries,
    bestScore: 0,
    bestSeconds: null,
    streak: 0,
    bestStreak: 0,
  };
  for (const result of results) {
    const { outcome, score, seconds, before } = result;
    if (outcome === 'abandoned') sum.streak = 0;
    if (outcome !== 'won') continue;
    sum.won++;
    sum.bestScore = Math.max(sum.bestScore, score);
    sum.bestSeconds = Math.min(sum.bestSeconds ?? seconds, seconds);
    // A repeated win of one deal lengthens no streak.
    if (!before || (before !== 'won' && !wonDeals.has(dealKey(result)))) sum.streak++;
    wonDeals.add(dealKey(result));
    sum.bestStreak = Math.max(sum.bestStreak, sum.streak);
  }
  return sum;
}

export function summarise(results: readonly Result[], day = today()): Stats {
  const of = (suits: Suits): Totals => totals(results.filter((result) => result.suits === suits));
  return { ...totals(results), bySuits: { 1: of(1), 2: of(2), 4: of(4) }, daily: dailyStreaksOf(results, day) };
}
