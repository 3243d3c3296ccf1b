import { ACE, FACE_DOWN, isSameSuit, KING, rankOf, UNKNOWN } from './encoded-card.js';
import type { Weights } from './weights.js';

/** The weights that depend on a rank count from this one. */
const MIDDLE_RANK = 7;
/** With flaws of this price above its last face-down card, a column pays half of the weight `cover`. */
const HALF_COVERED = 240;
/** Each further sequence of a column adds this share of what the one before it added for depth. */
const DEPTH_DECAY = 0.74;

export interface Prices {
  /** The price of each stack. */
  cost: Int16Array;
  /** Prices `stack`, which is `count` cards ending in `card`, on the stack `base`, which ends in `under`. */
  price(weights: Weights, stack: number, base: number, under: number, card: number, count: number): void;
}

/** The price of a sequence, by what its head lies on. `under` is 0 where the sequence starts a column. */
function priceOfJoint(weights: Weights, under: number, head: number): number {
  const rank = rankOf(head);
  if (under === 0) return weights.floor + (rank === KING ? weights.floorKing : 0);
  if (rank === UNKNOWN) return weights.gap;
  if (rankOf(under) === rank + 1) {
    return isSameSuit(under, head) ? 0 : weights.offSuit + weights.offSuitRank * (rank - MIDDLE_RANK);
  }
  return weights.gap + weights.gapRank * (rank - MIDDLE_RANK) + (rankOf(under) === UNKNOWN ? weights.news : 0);
}

/** Works out what each stack costs once, from what is known of the stack under its last sequence. */
export function createPrices(capacity: number): Prices {
  const cost = new Int16Array(capacity);
  /** The sum of the prices of a stack's cards and sequences. */
  const flaws = new Int16Array(capacity);
  /** The price of the flaws above the last face-down card. It is at least 1, or 0 where no card is face down. */
  const covers = new Int16Array(capacity);
  /** The number of a stack's sequences and face-down cards. */
  const depths = new Uint8Array(capacity);

  function price(weights: Weights, stack: number, base: number, under: number, card: number, count: number): void {
    const hidden = card >= FACE_DOWN;
    const rank = rankOf(card);
    const head = card + count - 1;
    const flaw =
      priceOfJoint(weights, under, head) + (hidden ? weights.hidden : 0) - weights.pair * count * (count - 1);
    let cover = 0;
    if (hidden) cover = 1;
    else if (covers[base] > 0) cover = Math.max(1, covers[base] + flaw);

    covers[stack] = cover;
    flaws[stack] = flaws[base] + flaw + weights.card * count;
    depths[stack] = depths[base] + 1;
    cost[stack] =
      flaws[stack] +
      weights.depth * (1 - DEPTH_DECAY ** depths[stack]) +
      (cover > 0 ? weights.closed + (weights.cover * cover) / (cover + HALF_COVERED) : 0) +
      (rank === ACE ? weights.ace : 0) +
      (rank === UNKNOWN ? 0 : weights.lastRank * (rank - MIDDLE_RANK));
  }

  return { cost, price };
}
