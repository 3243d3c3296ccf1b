import { isRankedWin, type Result } from '../../core/storage/results/results.js';
import { firstAttempts, totals, type Totals } from '../../core/storage/results/stats.js';

/** A game under way is no loss, and nor is one that Show me played out. */
export const isWinOrLoss = ({ outcome }: Result): boolean => outcome === 'won' || outcome === 'abandoned';

/** What the statistics dialog shows. The bests and averages are those of the wins, and null until there is one. */
export interface FullTotals extends Omit<Totals, 'bestScore'> {
  /** The games that can be resumed, which Choose a deal lists. */
  underWay: number;
  /** The wins, as a share of the wins and losses. */
  winRate: number | null;
  wonWithoutUndo: number;
  /** The first tries, as a share of the first attempts that have ended in any way. */
  firstTryRate: number | null;
  bestScore: number | null;
  fewestMoves: number | null;
  averageScore: number | null;
  averageSeconds: number | null;
  averageMoves: number | null;
}

export function fullTotals(results: readonly Result[], underWay = 0): FullTotals {
  const sum = totals(results);
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const ranked = results.filter(isRankedWin);
  const decided = results.filter(isWinOrLoss).length;
  const attempts = firstAttempts(results).filter(({ outcome }) => outcome !== 'open').length;
  const average = (field: 'score' | 'seconds' | 'moves'): number | null =>
    sum.won ? Math.round(wins.reduce((total, win) => total + win[field], 0) / sum.won) : null;
  return {
    ...sum,
    underWay,
    winRate: decided ? sum.won / decided : null,
    wonWithoutUndo: wins.filter(({ undos }) => undos === 0).length,
    firstTryRate: attempts ? sum.firstTries / attempts : null,
    bestScore: ranked.length ? sum.bestScore : null,
    fewestMoves: ranked.length ? ranked.reduce((fewest, { moves }) => Math.min(fewest, moves), Infinity) : null,
    averageScore: average('score'),
    averageSeconds: average('seconds'),
    averageMoves: average('moves'),
  };
}
