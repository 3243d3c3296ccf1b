export { dailyPuzzle } from './daily.js';
export type { Goal } from '../engine/goals.js';
export type { Puzzle } from './types.js';
