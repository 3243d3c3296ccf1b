import type { StringKey } from '../../core/i18n/strings.js';
import type { Action } from '../../engine/types.js';
import type { LessonGoal } from './goals.js';

export interface Lesson {
  /** The key of its sentence. Progress is stored under this name. */
  name: StringKey;
  /** These are written as in a layout. Only a lesson with a stock shows its runs, and so needs whole suits. */
  columns: string[];
  stock?: string;
  goal: LessonGoal;
  /** The fewest actions that meet the goal, which are all that the player gets. */
  moves: number;
  /** What a beginner is tempted to do first. */
  mistake: Action;
  /** The answer to moving those cards, or dealing, at the wrong time. A mistake that breaks a rule needs none. */
  why?: StringKey;
}

/** First the rules, and then what wins games. */
export const LESSONS: readonly Lesson[] = [
  {
    name: 'lessonRank',
    columns: ['9S', '6H', 'QD', '7S'],
    goal: 'move',
    moves: 1,
    mistake: { from: 1, to: 0, count: 1 },
  },
  {
    name: 'lessonTurn',
    columns: ['9S', 'TS', 'KS 2S | 4S', '5S'],
    goal: 'turn-card',
    moves: 1,
    mistake: { from: 0, to: 1, count: 1 },
    why: 'missedTurn',
  },
  {
    name: 'lessonTogether',
    columns: ['KS | 8S 7H 6S', 'QS | 8H 7H 6H', '9S', '3S'],
    goal: 'turn-card',
    moves: 1,
    mistake: { from: 0, to: 2, count: 3 },
  },
  {
    name: 'lessonSpace',
    columns: ['4S | KS QS', '', '9H', '2S'],
    goal: 'turn-card',
    moves: 1,
    mistake: { from: 0, to: 1, count: 1 },
    why: 'missedSpace',
  },
  {
    name: 'lessonDeal',
    columns: ['KS 3S | 9S 4S', '', 'QS | 7S', 'TS 8S | 2S'],
    stock: '5S JS 6S AS',
    goal: 'deal',
    moves: 2,
    mistake: 'deal',
  },
  {
    name: 'lessonRun',
    columns: ['KS QS JS TS 9S', '4S 3S 2S AS', '9H', '8S 7S 6S 5S'],
    goal: 'complete-run',
    moves: 2,
    mistake: { from: 3, to: 2, count: 4 },
    why: 'missedRun',
  },
  {
    name: 'lessonSuit',
    columns: ['8H 6H', 'QS | 7S', '8S 6S', 'KH'],
    goal: 'turn-card',
    moves: 2,
    mistake: { from: 0, to: 1, count: 1 },
    why: 'missedSuit',
  },
  {
    name: 'lessonKeep',
    columns: ['4H KS', '', '7S 6H', '8S'],
    goal: 'empty-column',
    moves: 3,
    mistake: { from: 0, to: 1, count: 1 },
    why: 'missedKeep',
  },
  {
    name: 'lessonSplit',
    columns: ['KS QS JS TS 9S 8S 7S 6S', '8S 7S 6S 5S 4S 3S 2S AS', '9H'],
    goal: 'complete-run',
    moves: 1,
    mistake: { from: 1, to: 2, count: 8 },
    why: 'missedSplit',
  },
  {
    name: 'lessonTidy',
    columns: ['3H 9H | KS QS JS TS 9S 8S', 'JH 5H | 7S 6S 5S 4S 3S 2S', '4H 6H 8H | 2H', 'TH | QH'],
    stock: 'AS KH AH 7H',
    goal: 'complete-run',
    moves: 2,
    mistake: 'deal',
    why: 'missedTidy',
  },
];
