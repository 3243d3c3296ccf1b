import { DIFFICULTIES, difficultyOfDay } from '../../core/deals/difficulty.js';
import type { Core } from '../../core/element/core.js';

/** Every graded deal is winnable, so the grades and "winnable" make one scale. Each is also a key of the strings. */
export const LEVELS = ['anyGrade', 'anyWinnable', ...DIFFICULTIES] as const;
export type Level = (typeof LEVELS)[number];

export const gradeOf = (level: Level): (typeof DIFFICULTIES)[number] | null =>
  DIFFICULTIES.find((grade) => grade === level) ?? null;

/** The level at which New game deals. */
export function currentLevel({ loader, pageDeals, profile }: Core): Level {
  const { difficulty } = loader.defaults;
  if (difficulty) return difficultyOfDay(difficulty, pageDeals.today);
  return profile.settings.winnable ? 'anyWinnable' : 'anyGrade';
}

export function pickLevel({ host, profile }: Core, level: Level): void {
  const winnable = level === 'anyWinnable';
  const grade = gradeOf(level);
  profile.pick({ grades: { ...profile.settings.grades, [host.difficulty ?? 'none']: grade } });
  // A pick stands over every page's `winnable`, so none is made where the player changed nothing.
  if (!grade && winnable !== profile.settings.winnable) profile.pick({ winnable });
}
