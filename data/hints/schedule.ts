// The run that made the shipped hints.
import type { Suits, Variant } from '../../src/engine/types.js';
import { type Rules, SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import type { NumberedDeal } from './self-play.js';
import type { Schedule } from './train.js';

const times = (count: number, variant: Variant, suits: Suits): Rules[] =>
  Array.from({ length: count }, () => ({ variant, suits }));

const dealsFrom = (first: number, rules: Rules[]): NumberedDeal[] =>
  rules.map((each, index) => ({ ...each, seed: first + index }));

export const SCHEDULE: Schedule = {
  seed: 1,
  firstDeal: 1_000_000,
  // The harder games have more to teach.
  mix: [
    ...times(22, 'spider', 4),
    ...times(11, 'spider', 2),
    ...times(4, 'spider', 1),
    ...times(2, 'traditional', 4),
    ...times(1, 'traditional', 2),
    ...times(1, 'spiderette', 4),
    ...times(2, 'spiderette', 2),
    ...times(2, 'spiderette', 1),
    ...times(2, 'will-o-the-wisp', 4),
    ...times(2, 'will-o-the-wisp', 2),
    ...times(1, 'will-o-the-wisp', 1),
  ],
  stages: [
    { rounds: 2, games: 1000, care: 0.04, lessons: 3, window: 2, rate: 0.002, lambda: 0.9, memory: 50 },
    { rounds: 10, games: 1000, care: 0.04, lessons: 6, window: 6, rate: 0.002, lambda: 0.7, memory: 150 },
    { rounds: 8, games: 1000, care: 0.06, lessons: 6, window: 16, rate: 0.0015, lambda: 0.6, memory: 400 },
    { rounds: 14, games: 1000, care: 0.13, lessons: 6, window: 16, rate: 0.001, lambda: 0.6, memory: 800 },
    { rounds: 8, games: 1000, care: 0.25, lessons: 8, window: 30, rate: 0.0007, lambda: 0.6, memory: 1500 },
    { rounds: 6, games: 1000, care: 0.25, lessons: 12, window: 20, rate: 0.001, lambda: 0.65, memory: 250 },
    { rounds: 3, games: 1000, care: 0.25, lessons: 12, window: 20, rate: 0.0004, lambda: 0.65, memory: 1000 },
  ],
  trial: { stages: 2, care: 0.25, deals: dealsFrom(800_001, [...times(600, 'spider', 4), ...times(300, 'spider', 2)]) },
};

const CORRECTION_GAMES: Record<Variant, number> = {
  spider: 200,
  traditional: 100,
  spiderette: 200,
  'will-o-the-wisp': 200,
};

/** The corrections are fitted to the hints' games on these deals. */
export const CORRECTION_DEALS: NumberedDeal[][] = VARIANTS.flatMap((variant) =>
  SUIT_COUNTS.map((suits) => dealsFrom(700_001, times(CORRECTION_GAMES[variant], variant, suits))),
);

/** The win rates are measured on these deals, which nothing is trained on, fitted to or chosen by. */
export const RATE_DEALS: NumberedDeal[][] = SUIT_COUNTS.map((suits) =>
  dealsFrom(900_001, times(1000, 'spider', suits)),
);
