import type { StringKey } from '../../core/i18n/strings.js';
import type { Position } from '../../engine/types.js';
import { goalTest, type Goal } from '../../engine/goals.js';
import { toPile, toPiles } from '../../engine/piles.js';

/** The puzzle's goals, and two that are too easy for a puzzle. */
export type LessonGoal = Goal | 'move' | 'deal';

export const GOAL_WORDS: Record<LessonGoal, StringKey> = {
  move: 'aimMove',
  deal: 'aimDeal',
  'turn-card': 'aimTurn',
  'empty-column': 'aimSpaces',
  'complete-run': 'aimRun',
};

export function meetsGoal(goal: LessonGoal, start: Position, position: Position): boolean {
  if (goal === 'move') return position !== start;
  if (goal === 'deal') return position.stock.length < start.stock.length;
  // The puzzle's test wants the cards that have been uncovered still face down.
  const unturned = position.columns.map(({ cards }, column) => toPile(cards, start.columns[column].down));
  return goalTest(toPiles(start), goal)(unturned);
}
