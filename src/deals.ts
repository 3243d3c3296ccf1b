export { gradedDeal, type Difficulty, type GradedDealOptions } from './features/catalogue/catalogue.js';
