import { dailyStreaks, type DailyStreaks } from '../../deals/streaks.js';
import { memoize } from '../../../engine/memoize.js';
import type { Result } from './results.js';

/** The days whose daily deal was won on time, and those on which it was won only later. */
export const wonDays = memoize((results: readonly Result[]): { onTime: Set<string>; late: Set<string> } => {
  const days = { onTime: new Set<string>(), late: new Set<string>() };
  for (const { outcome, day, late } of results) if (outcome === 'won' && day) days[late ? 'late' : 'onTime'].add(day);
  for (const day of days.onTime) days.late.delete(day);
  return days;
});

export const dailyStreaksOf = (results: readonly Result[], today: string): DailyStreaks =>
  dailyStreaks(wonDays(results).onTime, today);
