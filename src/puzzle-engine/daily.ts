import { dayNumber, isDay } from '../core/deals/days.js';
import { expect } from '../engine/checks.js';
import { PACKED_WEEKS } from './daily-data.js';
import { unpackPuzzle } from './packed-puzzle.js';
import type { Puzzle } from './types.js';

/** The Monday of the first puzzle. */
export const FIRST_DAY = '2026-11-30';

/** The puzzle of a `YYYY-MM-DD`. The 157 weeks repeat in both directions, so every day has one. Throws on a bad day. */
export function dailyPuzzle(day: string): Puzzle {
  expect(isDay(day), 'day', 'a date from 1970 on, as YYYY-MM-DD', day);
  const days = 7 * PACKED_WEEKS.length;
  const place = (((dayNumber(day) - dayNumber(FIRST_DAY)) % days) + days) % days;
  return unpackPuzzle(PACKED_WEEKS[Math.floor(place / 7)].split(' ')[place % 7]);
}
