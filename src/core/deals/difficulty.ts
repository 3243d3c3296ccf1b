import type { Suits, Variant } from '../../engine/types.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

export interface GradedDealOptions {
  /** `weekly` is easy on Monday and Tuesday, medium from Wednesday to Friday, and hard at the weekend. */
  difficulty: Difficulty | 'weekly';
  suits?: Suits;
  variant?: Variant;
  /** The day, as `YYYY-MM-DD`, whose deal is wanted. Without it, any deal of the grade will do. */
  day?: string;
}

export interface Grader {
  gradedDeal(options: GradedDealOptions): number;
}

/** The grader may have to be fetched. */
export interface GraderSource {
  get(): Grader | undefined;
  /** Tells the player that it is on its way, and offers `retry` if it fails. */
  load(retry: () => void): Promise<unknown>;
}

/** The week starts on Sunday, as `getUTCDay` counts it. */
const WEEK: readonly Difficulty[] = ['hard', 'easy', 'easy', 'medium', 'medium', 'medium', 'hard'];

export const difficultyOfDay = (difficulty: Difficulty | 'weekly', day: string): Difficulty =>
  difficulty === 'weekly' ? WEEK[new Date(day).getUTCDay()] : difficulty;

/** Some shuffles of one deck are impossible, so from this day on the daily deals of these variants are proven ones. */
const ALWAYS_GRADED = { from: '2027-02-01', variants: ['spiderette', 'will-o-the-wisp'] };

/** The grade of a day's deal on a page with this `difficulty`. With no grade, the deal is that of the date as a seed. */
export function gradeOfDailyDeal(
  variant: Variant,
  day: string,
  difficulty?: Difficulty | 'weekly' | null,
): Difficulty | undefined {
  if (difficulty) return difficultyOfDay(difficulty, day);
  return day >= ALWAYS_GRADED.from && ALWAYS_GRADED.variants.includes(variant) ? 'medium' : undefined;
}
