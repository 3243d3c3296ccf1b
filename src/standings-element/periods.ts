import { addDays } from '../core/deals/days.js';

export const PERIODS = ['day', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Both days are included. */
export interface Days {
  from: string;
  to: string;
}

/** The days of the period that holds this day. A week starts on Monday, and `all` has no bounds. */
export function daysOf(period: Period, day: string): Days | undefined {
  switch (period) {
    case 'day':
      return { from: day, to: day };
    case 'week': {
      const monday = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
      return { from: monday, to: addDays(monday, 6) };
    }
    case 'month': {
      const firstOfMonth = (each: string): string => `${each.slice(0, 8)}01`;
      const from = firstOfMonth(day);
      return { from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
    }
  }
}
