import type { Action, Layout } from '../engine/types.js';

export const GOALS = ['turn-card', 'empty-column', 'complete-run'] as const;

/** A goal is met by one more turned card, empty column or finished run than at the start. */
export type Goal = (typeof GOALS)[number];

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
