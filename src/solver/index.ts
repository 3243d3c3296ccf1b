export { analyse } from './analysis/analyse.js';
export type { Analysis, AnalysisOptions, Mistake } from './analysis/analysis-types.js';
export { hints } from './hints/hints.js';
export type { Review, ReviewOptions } from './review/review-types.js';
export { review } from './review/review.js';
export { solve } from './solve.js';
export type { Hint, HintReason, Solution, SolveOptions } from './types.js';
