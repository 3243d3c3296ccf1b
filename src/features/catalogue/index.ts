import type { Catalogue } from '../../core/deals/difficulty.js';
import { gradedDeal } from './catalogue.js';

export const start = (): Catalogue => ({ gradedDeal });
