import { DIFFICULTIES } from '../src/core/deals/difficulty.js';
import { dealNumber, type Suits, type Variant } from '../src/engine/index.js';
import { dailyDealNumber } from '../src/features/catalogue/catalogue.js';

/** A day has a deal for each of these. Each stands for a bit that is stored with a win, so the order never changes. */
export const GRADES = ['none', ...DIFFICULTIES, 'weekly'] as const;

export type Grade = (typeof GRADES)[number];

interface Deal {
  variant: Variant;
  suits: Suits;
  seed: number;
}

export const bitOf = (grade: Grade): number => 1 << GRADES.indexOf(grade);

const dealOfDay = ({ variant, suits }: Deal, day: string, difficulty: Grade): number =>
  dailyDealNumber({ variant, suits }, day, difficulty === 'none' ? null : difficulty);

/** The bits of each grade whose deal of that day this is. */
export const gradesOf = (deal: Deal, day: string): number =>
  GRADES.filter((grade) => dealOfDay(deal, day, grade) === deal.seed).reduce((bits, grade) => bits | bitOf(grade), 0);

/** To earlier releases, the plain deal of any day was the number of its date. */
export const gradesOfStored = (deal: Deal, day: string): number =>
  gradesOf(deal, day) | (deal.seed === dealNumber(day) ? bitOf('none') : 0);
