import {
  DIFFICULTIES,
  difficultyOfDay,
  gradeOfDailyDeal,
  type Difficulty,
  type GradedDealOptions,
} from '../../core/deals/difficulty.js';
import { expect, isObject, readChoice } from '../../engine/checks.js';
import { dealNumber } from '../../engine/seed.js';
import type { Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../engine/variants.js';
import { PACKED_DEALS } from './catalogue-data.js';
import { unpackNumbers } from './packed-numbers.js';
import { dayNumber, isDay, today } from '../../core/deals/days.js';

/**
 * Each day goes this many places further round a grade's list, whose length is prime, so every deal gets a turn.
 * With this step two days in a row never have neighbouring numbers, even where `weekly` changes the grade.
 */
const DAY_STEP = 231;
/** The suit counts share a list, so each starts elsewhere in it, and a day's deals give nothing of one another away. */
const SUIT_STEP = 100;

const unpacked: Record<string, readonly number[]> = {};

/** The deal numbers of a grade, in rising order. Each can be won with any number of suits. */
export function dealsOfGrade(variant: Variant, difficulty: Difficulty): readonly number[] {
  return (unpacked[variant + difficulty] ??= unpackNumbers(PACKED_DEALS[variant][difficulty]));
}

/** A deal number that is proven winnable: that day's, or else one at random. Throws on a bad option. */
export function gradedDeal(options: GradedDealOptions): number {
  expect(isObject(options), 'gradedDeal', '{ difficulty, suits, variant, day }', options);
  const difficulty = readChoice('difficulty', [...DIFFICULTIES, 'weekly'] as const, options.difficulty);
  const suits = readChoice('suits', SUIT_COUNTS, options.suits ?? 1);
  const variant = readChoice('variant', VARIANTS, options.variant ?? 'spider');
  const { day } = options;
  expect(day == null || isDay(day), 'day', 'a date from 1970 on, as YYYY-MM-DD', day);

  const deals = dealsOfGrade(variant, difficultyOfDay(difficulty, day ?? today()));
  const place = day ? dayNumber(day) * DAY_STEP + suits * SUIT_STEP : Math.random() * deals.length;
  return deals[Math.floor(place) % deals.length];
}

/** The number of a day's deal on a page with this `difficulty`, or with none. */
export function dailyDealNumber(
  { variant, suits }: Rules,
  day: string,
  grading?: Difficulty | 'weekly' | null,
): number {
  const difficulty = gradeOfDailyDeal(variant, day, grading);
  return difficulty ? gradedDeal({ variant, suits, difficulty, day }) : dealNumber(day);
}
