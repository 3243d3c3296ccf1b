import { today } from '../../deals/days.js';
import type { DailyStreaks } from '../../deals/streaks.js';
import type { Suits } from '../../../engine/types.js';
import { dailyStreaksOf } from './daily-results.js';
import type { Result } from './results.js';

export interface Totals {
  played: number;
  won: number;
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

export function totals(results: readonly Result[]): Totals {
  const sum: Totals = { played: results.length, won: 0, bestScore: 0, bestSeconds: null, streak: 0, bestStreak: 0 };
  for (const { outcome, score, seconds } of results) {
    if (outcome === 'abandoned') sum.streak = 0;
    if (outcome !== 'won') continue;
    sum.won++;
    sum.bestScore = Math.max(sum.bestScore, score);
    sum.bestSeconds = Math.min(sum.bestSeconds ?? seconds, seconds);
    sum.streak++;
    sum.bestStreak = Math.max(sum.bestStreak, sum.streak);
  }
  return sum;
}

export function summarise(results: readonly Result[], day = today()): Stats {
  const of = (suits: Suits): Totals => totals(results.filter((result) => result.suits === suits));
  return { ...totals(results), bySuits: { 1: of(1), 2: of(2), 4: of(4) }, daily: dailyStreaksOf(results, day) };
}
