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

/** A game under way is no loss, and nor is one that was won with the solver's help. */
export const isWinOrLoss = ({ outcome }: Result): boolean => outcome === 'won' || outcome === 'abandoned';

/** What the statistics dialog shows. The bests and averages are those of the wins, and null until there is one. */
export interface FullTotals extends Omit<Totals, 'bestScore'> {
  underWay: number;
  /** The wins, as a share of the wins and losses. */
  winRate: number | null;
  wonWithoutUndo: number;
  bestScore: number | null;
  fewestMoves: number | null;
  averageScore: number | null;
  averageSeconds: number | null;
  averageMoves: number | null;
}

export function fullTotals(results: readonly Result[]): FullTotals {
  const sum = totals(results);
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const underWay = results.filter(({ outcome }) => outcome === 'open').length;
  const decided = results.filter(isWinOrLoss).length;
  const average = (field: 'score' | 'seconds' | 'moves'): number | null =>
    sum.won ? Math.round(wins.reduce((total, win) => total + win[field], 0) / sum.won) : null;
  return {
    ...sum,
    underWay,
    winRate: decided ? sum.won / decided : null,
    wonWithoutUndo: wins.filter(({ undos }) => undos === 0).length,
    bestScore: sum.won ? sum.bestScore : null,
    fewestMoves: sum.won ? wins.reduce((fewest, { moves }) => Math.min(fewest, moves), Infinity) : null,
    averageScore: average('score'),
    averageSeconds: average('seconds'),
    averageMoves: average('moves'),
  };
}

export function summarise(results: readonly Result[], day = today()): Stats {
  const of = (suits: Suits): Totals => totals(results.filter((result) => result.suits === suits));
  return { ...totals(results), bySuits: { 1: of(1), 2: of(2), 4: of(4) }, daily: dailyStreaksOf(results, day) };
}
