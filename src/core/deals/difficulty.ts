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
