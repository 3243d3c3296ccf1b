import type { Weights } from './weights.js';

export type Piles = ReturnType<typeof createPiles>;

/**
 * Gives every distinct column one number, so that a position is ten numbers and a column is priced only once.
 * A pile is a same-suit sequence, or one face-down card, on top of another pile. Pile 0 is the empty column.
 * `capacity` is a power of two. Self-contained: the worker is made from this function's text.
 */
export function createPiles(capacity: number) {
  const FACE_DOWN = 64;
  const UNKNOWN = 15;
  const KING = 13;
  const below = new Int32Array(capacity);
  const top = new Uint8Array(capacity);
  const length = new Uint8Array(capacity);
  const height = new Uint8Array(capacity);
  const cost = new Int16Array(capacity);
  const flaws = new Int16Array(capacity);
  const faceUpFlaws = new Int16Array(capacity);
  const buckets = new Int32Array(capacity);
  const nextInBucket = new Int32Array(capacity);
  let size = 1;
  let weights: Weights;

  /** The price of one sequence, by what its head lies on. */
  function flawOf(base: number, head: number): number {
    const rank = head & 15;
    const baseRank = base & 15;
    if (rank === UNKNOWN) return base ? weights.gap : weights.floor;
    if (!base) return weights.floor - (rank === KING ? weights.kingHome : 0);
    if (baseRank === rank + 1) return (base ^ head) & 48 ? weights.offSuit : 0;
    return (
      weights.gap +
      (baseRank < rank ? weights.inverted : 0) +
      weights.rank * (rank - 7) +
      (rank === KING ? weights.king : 0)
    );
  }

  function price(pile: number, base: number, card: number, count: number): void {
    const hidden = card >= FACE_DOWN;
    const flaw =
      flawOf(top[base], card + count - 1) + (hidden ? weights.hidden : 0) - weights.long * count * (count - 1);
    const all = (flaws[pile] = flaws[base] + flaw);
    // Zero where no card is hidden, and at least 1 above a hidden one.
    const cover = (faceUpFlaws[pile] = hidden ? 1 : faceUpFlaws[base] && Math.max(1, faceUpFlaws[base] + flaw));
    const clutter = Math.max(0, all);
    cost[pile] =
      all +
      weights.card * height[pile] +
      (weights.clutter * clutter) / (clutter + weights.clutterHalf) +
      (weights.cover * cover) / (cover + weights.coverHalf) +
      ((card & 15) === 1 ? weights.ace : 0);
  }

  /** The pile made of `base` and a sequence of `count` cards that ends in `card`. */
  function find(base: number, card: number, count: number): number {
    const bucket = (Math.imul(base * 2048 + card * 16 + count, 0x9e3779b1) >>> 12) & (capacity - 1);
    let pile = buckets[bucket];
    while (pile && (below[pile] !== base || top[pile] !== card || length[pile] !== count)) pile = nextInBucket[pile];
    if (pile || size === capacity) return pile;
    pile = size++;
    nextInBucket[pile] = buckets[bucket];
    buckets[bucket] = pile;
    below[pile] = base;
    top[pile] = card;
    length[pile] = count;
    height[pile] = height[base] + count;
    price(pile, base, card, count);
    return pile;
  }

  function join(pile: number, card: number, count: number): number {
    const continues = card < FACE_DOWN && top[pile] === card + count;
    return continues ? find(below[pile], card, length[pile] + count) : find(pile, card, count);
  }

  /** Lifts finished runs, which may lie on one another, and turns a face-down card. */
  function settle(pile: number): number {
    while (length[pile] === KING) pile = below[pile];
    return top[pile] < FACE_DOWN ? pile : find(below[pile], top[pile] - FACE_DOWN, 1);
  }

  return {
    top,
    length,
    height,
    cost,
    reset(newWeights: Weights): void {
      weights = newWeights;
      size = 1;
      buckets.fill(0);
    },
    /** Once this is true, piles are no longer to be trusted. */
    isFull: (): boolean => size === capacity,
    of: (cards: number[]): number => cards.reduce((pile, card) => join(pile, card, 1), 0),
    put: (pile: number, card: number, count: number): number => settle(join(pile, card, count)),
    take: (pile: number, count: number): number =>
      count < length[pile] ? find(below[pile], top[pile] + count, length[pile] - count) : settle(below[pile]),
  };
}
