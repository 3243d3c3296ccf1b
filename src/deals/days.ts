import { dealNumber } from '../engine/seed.js';

const DAY_MS = 86_400_000;

/** Days are `YYYY-MM-DD` text and are counted in UTC, where none is short or long. */
export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) >= 0;

/** The local date. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Gives today's date if this is today's deal number. */
export const dayOfDeal = (seed: number | null): string | undefined =>
  seed === dealNumber(today()) ? today() : undefined;

/** Days won in a row. It stands while today is still unplayed, and after a flight west turns a won day into tomorrow. */
export function dailyStreak(won: ReadonlySet<string>): number {
  const latest = [1, 0, -1].map((offset) => addDays(today(), offset)).find((day) => won.has(day));
  let streak = 0;
  while (latest && won.has(addDays(latest, -streak))) streak++;
  return streak;
}
