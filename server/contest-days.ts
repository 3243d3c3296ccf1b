import { DIFFICULTIES } from '../src/core/deals/difficulty.js';
import { takesWins } from '../src/shared/leaderboard-client/open-days.js';
import { dailyDealNumber } from '../src/features/catalogue/catalogue.js';
import type { Win } from './types.js';

/** Whether a win that arrives now counts for the day. A day has one daily deal with no grade, and one of each grade. */
export function countsForDay({ variant, suits, seed }: Pick<Win, 'variant' | 'suits' | 'seed'>, day: string): boolean {
  const isDaily = [null, ...DIFFICULTIES].some((grade) => dailyDealNumber({ variant, suits }, day, grade) === seed);
  return takesWins(day) && isDaily;
}
