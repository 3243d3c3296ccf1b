import { RUN_LENGTH } from '../engine/cards.js';
import { FACE_DOWN, rankOf, showsRank } from './encoded-card.js';
import { GOLDEN_RATIO, scramble } from './hash.js';
import { createPrices } from './prices.js';
import type { Weights } from './weights.js';

/** The pile of a column with no cards. */
export const EMPTY = 0;

const FAMILY_MULTIPLIER = 0x2c1b3c6d;

export interface Piles {
  /** The last card of each pile. */
  last: Uint8Array;
  /** The length of the sequence that ends each pile. */
  length: Uint8Array;
  /** The number of cards in each pile. */
  height: Uint8Array;
  cost: Int16Array;
  /** A hash that stays the same while cards only come and go in falling order at the end of the pile. */
  family: Int32Array;
  /** Forgets every pile, and prices those to come with these weights. */
  reset(weights: Weights): void;
  /** Once this is true, new piles are wrong, and the search must be thrown away. */
  isFull(): boolean;
  /** Whether the last sequence lies on a face-up card of the next rank. */
  isInOrder(pile: number): boolean;
  fromCards(cards: number[]): number;
  /** Gives the pile that results when a sequence of `count` cards that ends in `card` is put on this one. */
  put(pile: number, card: number, count: number): number;
  /** Gives the pile that results when the last `count` cards are taken from this one. */
  take(pile: number, count: number): number;
}

/**
 * Gives every distinct column one number, so that a position is ten numbers and a column is priced only once.
 * A pile is a same-suit sequence, or one face-down card, on top of another pile. The capacity must be a power of two.
 */
export function createPiles(capacity: number): Piles {
  const { cost, price } = createPrices(capacity);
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
  const fits = (base: number, card: number, count: number): boolean => showsRank(last[base], rankOf(card) + count);

  function create(base: number, card: number, count: number, bucket: number): number {
    if (size === capacity) return EMPTY;
    const pile = size;
    size++;
    nextInBucket[pile] = buckets[bucket];
    buckets[bucket] = pile;
    below[pile] = base;
    last[pile] = card;
    length[pile] = count;
    height[pile] = height[base] + count;
    family[pile] = fits(base, card, count)
      ? family[base]
      : scramble(base * 32 + rankOf(card) + count, FAMILY_MULTIPLIER);
    price(weights, pile, base, last[base], card, count);
    return pile;
  }

  /** Gives the pile made of `base` and a sequence of `count` cards that ends in `card`, and creates it if it is new. */
  function find(base: number, card: number, count: number): number {
    const bucket = (Math.imul(base * 2048 + card * 16 + count, GOLDEN_RATIO) >>> 12) & (capacity - 1);
    for (let pile = buckets[bucket]; pile !== EMPTY; pile = nextInBucket[pile]) {
      if (below[pile] === base && last[pile] === card && length[pile] === count) return pile;
    }
    return create(base, card, count, bucket);
  }

  /** Adds a sequence to a pile. If it continues the pile's last sequence, the two become one. */
  function join(pile: number, card: number, count: number): number {
    const continues = card < FACE_DOWN && last[pile] === card + count;
    return continues ? find(below[pile], card, length[pile] + count) : find(pile, card, count);
  }

  /** Lifts finished runs, which may lie on one another, and turns the last card if that leaves it face down. */
  function liftRunsAndTurn(pile: number): number {
    let rest = pile;
    while (length[rest] === RUN_LENGTH) rest = below[rest];
    return last[rest] < FACE_DOWN ? rest : find(below[rest], last[rest] - FACE_DOWN, 1);
  }

  return {
    last,
    length,
    height,
    cost,
    family,
    reset(newWeights) {
      weights = newWeights;
      size = 1;
      buckets.fill(EMPTY);
    },
    isFull: () => size === capacity,
    isInOrder: (pile) => fits(below[pile], last[pile], length[pile]),
    fromCards: (cards) => cards.reduce((pile, card) => join(pile, card, 1), EMPTY),
    put: (pile, card, count) => liftRunsAndTurn(join(pile, card, count)),
    take: (pile, count) =>
      count < length[pile] ? find(below[pile], last[pile] + count, length[pile] - count) : liftRunsAndTurn(below[pile]),
  };
}
