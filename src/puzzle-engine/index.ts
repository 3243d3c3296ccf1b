export { dailyPuzzle } from './daily.js';
export type { Goal, Puzzle } from './types.js';
