import { takesWins } from '../../shared/leaderboard-client/open-days.js';
import type { PageDeals } from '../../core/deals/page-deals.js';
import type { Origin } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import type { EntryFilter } from './entries.js';

/** A daily deal that is played too early or too late can't get onto its day's table, so it ranks as any other deal. */
export const dayOfTable = (day?: string): string | undefined => (day && takesWins(day) ? day : undefined);

/** The table that a deal's players compete in. Few others play a random deal, so that one ranks among all deals. */
export function tableOfDeal(origin: Origin, day: string | undefined, pageDeals: Pick<PageDeals, 'isOwn'>): EntryFilter {
  const { variant, suits, seed } = origin as Rules & { seed: number };
  return day || pageDeals.isOwn(origin) ? { variant, suits, seed, day: dayOfTable(day) } : { variant, suits };
}
