/** What the search pays for each flaw of a position. It heads for the cheapest. */
export interface Weights {
  /** Each card on the table, so that lifting a run pays. */
  card: number;
  /** Taken off for each ordered pair of cards in a same-suit sequence, so that long ones pay. */
  pair: number;
  /** A face-down card. */
  hidden: number;
  /** A sequence that starts a column, and what a king adds to that. */
  floor: number;
  floorKing: number;
  /** A sequence on the next rank of another suit, and what each rank above 7 adds. */
  offSuit: number;
  offSuitRank: number;
  /** A sequence on any other card, and what each rank above 7 adds. */
  gap: number;
  gapRank: number;
  /** A known card on an unknown one: what turning a card is worth for the news alone. */
  news: number;
  /** The most that a column pays for being many moves from empty. */
  depth: number;
  /** The least that a column with a face-down card pays, and the most that the flaws above that card add. */
  closed: number;
  cover: number;
  /** A column that ends in an ace, which takes no card; and each rank above 7 of any last card. */
  ace: number;
  lastRank: number;
  /** Each action. */
  action: number;
}

// Both sets were fitted by playing deals numbered from 10,001 up, and then rounded.

export const SOLVE_WEIGHTS: Weights = {
  card: 56,
  pair: 3.4,
  hidden: 48,
  floor: 110,
  floorKing: 0,
  offSuit: 138,
  offSuitRank: 0,
  gap: 124,
  gapRank: 5,
  news: 0,
  depth: 0,
  closed: 0,
  cover: 65,
  ace: 40,
  lastRank: 0,
  action: 45,
};

export const HINT_WEIGHTS: Weights = {
  card: 50,
  pair: 2.2,
  hidden: 47,
  floor: 160,
  floorKing: 45,
  offSuit: 126,
  offSuitRank: 3.5,
  gap: 115,
  gapRank: 2,
  news: 144,
  depth: 115,
  closed: 55,
  cover: 88,
  ace: 68,
  lastRank: 4.5,
  action: 2,
};
