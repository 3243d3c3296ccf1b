import { today } from '../../deals/days.js';
import type { DailyStreaks } from '../../deals/streaks.js';
import type { Suits } from '../../../engine/types.js';
import { dailyStreaksOf } from './daily-results.js';
import { dealKey, isRankedWin, type Result } from './results.js';

export interface Totals {
  played: number;
  won: number;
  /** Wins with no undo and no hint, on a deal that the player had not played before. */
  firstTries: number;
  /** This is 0 until a game is won unassisted. */
  bestScore: number;
  /** This is null until a game is won unassisted. */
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

function winStreaks(results: readonly Result[]): Pick<Totals, 'streak' | 'bestStreak'> {
  const wonDeals = new Set<number>();
  let streak = 0;
  let bestStreak = 0;
  for (const result of results) {
    const { outcome, before } = result;
    if (outcome === 'abandoned') streak = 0;
    if (outcome !== 'won') continue;
    // A repeated win of one deal lengthens no streak.
    if (!before || (before !== 'won' && !wonDeals.has(dealKey(result)))) streak++;
    wonDeals.add(dealKey(result));
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/** The streak as `totals` has it. Only the games since the last loss bear on it, with earlier wins of their deals. */
export function currentStreak(results: readonly Result[]): number {
  const start = results.findLastIndex(({ outcome }) => outcome === 'abandoned');
  const seeds = new Set(results.slice(start + 1).map(({ seed }) => seed));
  return winStreaks(results.filter(({ seed }, at) => at >= start || seeds.has(seed))).streak;
}

export function totals(results: readonly Result[]): Totals {
  const ranked = results.filter(isRankedWin);
  const isClean = (result: Result): boolean => isRankedWin(result) && !result.undos && !result.hints;
  return {
    played: results.length,
    won: results.filter(({ outcome }) => outcome === 'won').length,
    firstTries: firstAttempts(results).filter(isClean).length,
    bestScore: ranked.reduce((best, { score }) => Math.max(best, score), 0),
    bestSeconds: ranked.reduce<number | null>((best, { seconds }) => Math.min(best ?? seconds, seconds), null),
    ...winStreaks(results),
  };
}

export function summarise(results: readonly Result[], day = today()): Stats {
  const of = (suits: Suits): Totals => totals(results.filter((result) => result.suits === suits));
  return { ...totals(results), bySuits: { 1: of(1), 2: of(2), 4: of(4) }, daily: dailyStreaksOf(results, day) };
}
