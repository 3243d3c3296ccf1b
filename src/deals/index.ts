export { gradedDeal, type Difficulty, type GradedDealOptions } from './catalogue.js';
