export { hints } from './hints.js';
export { solve } from './solve.js';
export type { Hint, HintReason, Solution, SolveOptions } from './types.js';
