import type { Grader } from '../../core/deals/difficulty.js';
import { gradedDeal } from './catalogue.js';

export const start = (): Grader => ({ gradedDeal });
