import { DIFFICULTIES } from '../src/core/deals/difficulty.js';
import { takesWins } from '../src/shared/leaderboard-client/open-days.js';
import { dealNumber } from '../src/engine/index.js';
import { gradedDeal } from '../src/features/catalogue/catalogue.js';
import type { Win } from './types.js';

/** Whether a win that arrives now counts for the day. A day has one daily deal with no grade, and one of each grade. */
export function countsForDay({ variant, suits, seed }: Pick<Win, 'variant' | 'suits' | 'seed'>, day: string): boolean {
  const graded = DIFFICULTIES.map((difficulty) => gradedDeal({ variant, suits, difficulty, day }));
  return takesWins(day) && [dealNumber(day), ...graded].includes(seed);
}
