import { addDays } from './days.js';

export interface DailyStreaks {
  streak: number;
  bestStreak: number;
}

/** A day's deal or puzzle adds to the streak only if it is begun on its day, and won on that day or the next. */
export const isLate = (day: string, begunOn: string, today: string): boolean =>
  begunOn > day || today > addDays(day, 1);

function daysInARowUpTo(won: ReadonlySet<string>, last: string): number {
  let count = 0;
  while (won.has(addDays(last, -count))) count++;
  return count;
}

/** A streak stands while today is still unplayed, and after a flight west turns a won day into tomorrow. */
export function dailyStreaks(won: ReadonlySet<string>, today: string): DailyStreaks {
  const latest = [1, 0, -1].map((offset) => addDays(today, offset)).find((day) => won.has(day));
  const ends = [...won].filter((day) => !won.has(addDays(day, 1)));
  return {
    streak: latest ? daysInARowUpTo(won, latest) : 0,
    bestStreak: ends.reduce((best, day) => Math.max(best, daysInARowUpTo(won, day)), 0),
  };
}
