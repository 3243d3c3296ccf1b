/** What the search pays for each flaw of a position. It heads for the cheapest position. */
export interface Weights {
  /** This is paid for each card in a column, so that lifting a run is a gain. */
  card: number;
  /** This is taken off for each ordered pair of cards in a same-suit sequence, so that long ones are a gain. */
  pair: number;
  /** This is paid for each face-down card. */
  hidden: number;
  /** A sequence that starts a column pays `floor`, and `floorKing` as well if a king heads it. */
  floor: number;
  floorKing: number;
  /** A sequence on the next rank of another suit pays `offSuit`, and `offSuitRank` for each rank above 7. */
  offSuit: number;
  offSuitRank: number;
  /** A sequence on any other card pays `gap`, and `gapRank` for each rank above 7. */
  gap: number;
  gapRank: number;
  /** A known card on an unknown one pays this, which is what turning a card is worth for the news alone. */
  news: number;
  /** This is the most that a column pays for being many moves from empty. */
  depth: number;
  /** A column with a face-down card pays `closed`, and up to `cover` for the flaws above that card. */
  closed: number;
  cover: number;
  /** A column that ends in an ace pays this, because it takes no card. */
  ace: number;
  /** A column pays this for each rank above 7 of its last card. */
  lastRank: number;
  /** This is paid for each action of a line. */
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
