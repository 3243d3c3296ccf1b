// What the moderator is looking at. It is kept in the address, so that a reload and Back find it again.
import { isDay, today } from '../../src/core/deals/days.js';
import { daysOf, PERIODS, type Period } from '../../src/standings-element/periods.js';

export interface View {
  list: 'wins' | 'standings';
  board: string;
  period: Period;
  /** Any day of the period. */
  day: string;
  /** These three are empty for any. */
  variant: string;
  suits: string;
  difficulty: string;
}

export function viewInAddress(firstBoard: string): View {
  const query = new URLSearchParams(location.search);
  const [day, variant, suits, difficulty] = ['day', 'variant', 'suits', 'difficulty'].map(
    (key) => query.get(key) ?? '',
  );
  return {
    list: query.get('list') === 'standings' ? 'standings' : 'wins',
    board: query.get('board') ?? firstBoard,
    period: PERIODS.find((period) => period === query.get('period')) ?? 'all',
    day: isDay(day) ? day : today(),
    variant,
    suits,
    difficulty,
  };
}

/** A grade belongs to a day's deal, so it says nothing of a list that also has wins of no day. */
export const hasDays = ({ list, period }: View): boolean => list === 'standings' || period !== 'all';

/** The filters of the server's routes. */
export function queryOf({ list, board, period, day, variant, suits, difficulty }: View): URLSearchParams {
  const filters = { board, ...daysOf(period, day), variant, suits, difficulty, total: list === 'standings' ? '1' : '' };
  return new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
}

export function fileNameOf({ board, period, day }: View): string {
  const days = daysOf(period, day);
  return `${['standings', board, ...new Set([days?.from, days?.to])].filter(Boolean).join('_')}.csv`;
}
