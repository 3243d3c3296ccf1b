const HOUR_MS = 3_600_000;
/** A day begins first at UTC+14. */
const OPENS_AT_HOUR = -14;
/** The next day ends last at UTC-12. */
const CLOSES_AT_HOUR = 2 * 24 + 12;

/** A day's table takes wins from when the day has begun somewhere until the next day has ended everywhere. */
export function takesWins(day: string): boolean {
  const hour = (Date.now() - Date.parse(day)) / HOUR_MS;
  return hour >= OPENS_AT_HOUR && hour < CLOSES_AT_HOUR;
}
