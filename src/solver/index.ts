export { hints } from './hints.js';
export type { Review, ReviewOptions } from './review-types.js';
export { review } from './review.js';
export { solve } from './solve.js';
export type { Hint, HintReason, Solution, SolveOptions } from './types.js';
