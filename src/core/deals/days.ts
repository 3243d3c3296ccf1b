const DAY_MS = 86_400_000;

/** Days are `YYYY-MM-DD` text and are counted in UTC, where none is short or long. Day 0 is the first of 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const dayOfNumber = (number: number): string => new Date(number * DAY_MS).toJSON()?.slice(0, 10) ?? '';

export const addDays = (day: string, days: number): string => dayOfNumber(dayNumber(day) + days);

/** `Date.parse` takes the 31st of any month, so the date must also come back as it went in. */
export const isDay = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && dayNumber(value) >= 0 && addDays(value, 0) === value;

/** Making a format is slow, so each time zone's is kept. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The date at a moment, in an IANA time zone or else the player's. Throws on a zone that does not exist. */
export function dayAt(ms: number, timeZone?: string | null): string {
  if (!timeZone) return dayOfNumber((ms - new Date(ms).getTimezoneOffset() * 60_000) / DAY_MS);
  const format =
    dateFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  dateFormats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(ms).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}

export function isTimeZone(name: string): boolean {
  try {
    return isDay(today(name));
  } catch {
    return false;
  }
}

/** A clock that was never set may be in 1969, which has no days here. */
export const today = (timeZone?: string | null): string => dayAt(Math.max(Date.now(), DAY_MS), timeZone);

/** The minutes until the date changes. They are searched for, since a day is not always 24 hours nor ends at 00:00. */
export function minutesToNextDay(timeZone?: string | null): number {
  const now = Date.now();
  const day = dayAt(now, timeZone);
  let [before, after] = [0, 2 * 24 * 60];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (dayAt(now + middle * 60_000, timeZone) > day) after = middle;
    else before = middle;
  }
  return after;
}
