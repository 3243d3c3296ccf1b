import type { Weights } from './weights.js';

export interface Prices {
  cost: Int16Array;
  price(weights: Weights, pile: number, base: number, under: number, card: number, count: number): void;
}

/**
 * What each pile costs, worked out once from the pile under its last sequence.
 * Self-contained: the worker is made from this function's text.
 */
export function createPrices(capacity: number): Prices {
  const FACE_DOWN = 64;
  const SUIT = 48;
  const UNKNOWN = 15;
  const HALF_COVERED = 240;
  const DEPTH_DECAY = 0.74;
  const cost = new Int16Array(capacity);
  const flaws = new Int16Array(capacity);
  /** The flaws above the last face-down card, at least 1; and 0 where no card is face down. */
  const covers = new Int16Array(capacity);
  const depths = new Uint8Array(capacity);

  /** The price of a sequence, by what its head lies on. */
  function flawOf(weights: Weights, under: number, head: number): number {
    const rank = head & 15;
    if (!under) return weights.floor + (rank === 13 ? weights.floorKing : 0);
    if (rank === UNKNOWN) return weights.gap;
    if ((under & 15) === rank + 1)
      return (under ^ head) & SUIT ? weights.offSuit + weights.offSuitRank * (rank - 7) : 0;
    return weights.gap + weights.gapRank * (rank - 7) + ((under & 15) === UNKNOWN ? weights.news : 0);
  }

  /** Prices `pile`: `count` cards ending in `card`, on the pile `base`, which ends in `under`. */
  function price(weights: Weights, pile: number, base: number, under: number, card: number, count: number): void {
    const hidden = card >= FACE_DOWN;
    const rank = card & 15;
    const flaw =
      flawOf(weights, under, card + count - 1) + (hidden ? weights.hidden : 0) - weights.pair * count * (count - 1);
    const cover = (covers[pile] = hidden ? 1 : covers[base] && Math.max(1, covers[base] + flaw));
    flaws[pile] = flaws[base] + flaw + weights.card * count;
    depths[pile] = depths[base] + 1;
    cost[pile] =
      flaws[pile] +
      weights.depth * (1 - DEPTH_DECAY ** depths[pile]) +
      (cover && weights.closed + (weights.cover * cover) / (cover + HALF_COVERED)) +
      (rank === 1 ? weights.ace : 0) +
      (rank === UNKNOWN ? 0 : weights.lastRank * (rank - 7));
  }

  return { cost, price };
}
