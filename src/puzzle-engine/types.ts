import type { Goal } from '../engine/goals.js';
import type { Action, Layout } from '../engine/types.js';

export interface Puzzle {
  layout: Layout;
  goal: Goal;
  /** The fewest moves that meet the goal, with no deal. */
  par: number;
  /** This has `par` moves, of which none but the last turns a card. */
  solution: Action[];
}

/** What a host gives for a puzzle of its own. */
export type OwnPuzzle = Pick<Puzzle, 'layout' | 'goal'>;
