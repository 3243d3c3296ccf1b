/** What the search pays for each flaw of a position. It heads for the cheapest. */
export interface Weights {
  /** Each card on the table, so that lifting a run pays. */
  card: number;
  /** Taken off for the square of a sequence's length. */
  long: number;
  /** A face-down card. */
  hidden: number;
  /** A sequence that starts a column. */
  floor: number;
  /** A sequence on the next rank of another suit. */
  offSuit: number;
  /** A sequence on any other card... */
  gap: number;
  /** ...more if that card is lower, */
  inverted: number;
  /** ...more for each rank of its head, */
  rank: number;
  /** ...and more again for a king. */
  king: number;
  /** Taken off for a king that starts a column. */
  kingHome: number;
  /** The most that a column pays for being far from empty, and the flaws at which it pays half. */
  clutter: number;
  clutterHalf: number;
  /** The same for being far from turning a card. */
  cover: number;
  coverHalf: number;
  /** A column that ends in an ace, which takes no card. */
  ace: number;
  /** Each action. */
  action: number;
  /** After an unknown card has turned, plans are less sure: the percentage of a gain that counts, and an action's cost. */
  trust: number;
  laterAction: number;
}

export const SOLVE_WEIGHTS: Weights = {
  card: 30,
  long: 0.3,
  hidden: 40,
  floor: 130,
  offSuit: 85,
  gap: 100,
  inverted: 10,
  rank: 1,
  king: 20,
  kingHome: 20,
  clutter: 80,
  clutterHalf: 300,
  cover: 20,
  coverHalf: 200,
  ace: 5,
  action: 10,
  trust: 100,
  laterAction: 0,
};

export const HINT_WEIGHTS: Weights = {
  card: 20,
  long: 0.5,
  hidden: 50,
  floor: 130,
  offSuit: 60,
  gap: 100,
  inverted: 10,
  rank: 1,
  king: 30,
  kingHome: 40,
  clutter: 250,
  clutterHalf: 300,
  cover: 80,
  coverHalf: 200,
  ace: 10,
  action: 4,
  trust: 80,
  laterAction: 2,
};
