import type { Prices } from './prices.js';
import type { Weights } from './weights.js';

export interface Piles {
  /** By pile: its last card, the length of the sequence which that card ends, and the number of all its cards. */
  last: Uint8Array;
  length: Uint8Array;
  height: Uint8Array;
  cost: Int16Array;
  /** A hash that stays the same while cards only come and go in falling order at the end of the pile. */
  family: Int32Array;
  reset(weights: Weights): void;
  /** Once this is true, new piles are wrong, and the search must be thrown away. */
  isFull(): boolean;
  isInOrder(pile: number): boolean;
  of(cards: number[]): number;
  put(pile: number, card: number, count: number): number;
  take(pile: number, count: number): number;
}

/**
 * Gives every distinct column one number, so that a position is ten numbers and a column is priced only once.
 * A pile is a same-suit sequence, or one face-down card, on top of another pile. Pile 0 is the empty column.
 * The capacity is a power of two. Self-contained: the worker is made from this function's text.
 */
export function createPiles({ cost, price }: Prices): Piles {
  const FACE_DOWN = 64;
  const RUN_LENGTH = 13;
  const capacity = cost.length;
  const below = new Int32Array(capacity);
  const last = new Uint8Array(capacity);
  const length = new Uint8Array(capacity);
  const height = new Uint8Array(capacity);
  const family = new Int32Array(capacity);
  const buckets = new Int32Array(capacity);
  const nextInBucket = new Int32Array(capacity);
  let size = 1;
  let weights: Weights;

  /** Whether a sequence of `count` cards that ends in `card` lies on `base` as a move could have put it. */
  const fits = (base: number, card: number, count: number): boolean =>
    (last[base] & (FACE_DOWN + 15)) === (card & 15) + count;

  function create(base: number, card: number, count: number, bucket: number): number {
    if (size === capacity) return 0;
    const pile = size++;
    const mixed = Math.imul(base * 32 + (card & 15) + count, 0x2c1b3c6d);
    nextInBucket[pile] = buckets[bucket];
    below[pile] = base;
    last[pile] = card;
    length[pile] = count;
    height[pile] = height[base] + count;
    family[pile] = fits(base, card, count) ? family[base] : Math.imul(mixed ^ (mixed >>> 15), mixed);
    price(weights, pile, base, last[base], card, count);
    return (buckets[bucket] = pile);
  }

  /** The pile made of `base` and a sequence of `count` cards that ends in `card`. */
  function find(base: number, card: number, count: number): number {
    const bucket = (Math.imul(base * 2048 + card * 16 + count, 0x9e3779b1) >>> 12) & (capacity - 1);
    let pile = buckets[bucket];
    while (pile && (below[pile] !== base || last[pile] !== card || length[pile] !== count)) pile = nextInBucket[pile];
    return pile || create(base, card, count, bucket);
  }

  function join(pile: number, card: number, count: number): number {
    const continues = card < FACE_DOWN && last[pile] === card + count;
    return continues ? find(below[pile], card, length[pile] + count) : find(pile, card, count);
  }

  /** Lifts finished runs, which may lie on one another, and turns a face-down card. */
  function settle(pile: number): number {
    while (length[pile] === RUN_LENGTH) pile = below[pile];
    return last[pile] < FACE_DOWN ? pile : find(below[pile], last[pile] - FACE_DOWN, 1);
  }

  return {
    last,
    length,
    height,
    cost,
    family,
    reset(newWeights: Weights): void {
      weights = newWeights;
      size = 1;
      buckets.fill(0);
    },
    isFull: (): boolean => size === capacity,
    isInOrder: (pile: number): boolean => fits(below[pile], last[pile], length[pile]),
    of: (cards: number[]): number => cards.reduce((pile, card) => join(pile, card, 1), 0),
    put: (pile: number, card: number, count: number): number => settle(join(pile, card, count)),
    take: (pile: number, count: number): number =>
      count < length[pile] ? find(below[pile], last[pile] + count, length[pile] - count) : settle(below[pile]),
  };
}
