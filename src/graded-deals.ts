export type { Difficulty, GradedDealOptions } from './core/deals/difficulty.js';
export { gradedDeal } from './features/catalogue/catalogue.js';
