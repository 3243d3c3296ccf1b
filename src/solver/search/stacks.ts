import { RUN_LENGTH } from '../../engine/cards.js';
import { FACE_DOWN, rankOf, showsRank } from './encoded-card.js';
import { GOLDEN_RATIO, scramble } from './hash.js';
import { createPrices, type Prices } from './prices.js';
import type { Weights } from './weights.js';

/** The stack of a column with no cards. */
export const EMPTY = 0;

const FAMILY_MULTIPLIER = 0x2c1b3c6d;

export interface Stacks {
  /** The stack that the last sequence of each stack lies on. */
  below: Int32Array;
  /** The last card of each stack. */
  last: Uint8Array;
  /** The length of the sequence that ends each stack. */
  length: Uint8Array;
  /** The number of cards in each stack. */
  height: Uint8Array;
  cost: Int16Array;
  /** A hash that stays the same while cards only come and go in falling order at the end of the stack. */
  family: Int32Array;
  /** Forgets every stack, and prices those to come with these weights. */
  reset(weights: Weights): void;
  /** Once this is true, new stacks are wrong, and the search must be thrown away. */
  isFull(): boolean;
  /** Whether the last sequence lies on a face-up card of the next rank. */
  isInOrder(stack: number): boolean;
  fromCards(cards: number[]): number;
  /** Gives the stack that results when a sequence of `count` cards that ends in `card` is put on this one. */
  put(stack: number, card: number, count: number): number;
  /** Gives the stack that results when the last `count` cards are taken from this one. */
  take(stack: number, count: number): number;
}

/**
 * Gives every distinct column one number, so that a position is ten numbers and a column is priced only once.
 * A stack is a same-suit sequence, or one face-down card, on top of another stack. The capacity must be a power of two.
 */
export function createStacks(capacity: number, { cost, price }: Prices = createPrices(capacity)): Stacks {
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
    const stack = size;
    size++;
    nextInBucket[stack] = buckets[bucket];
    buckets[bucket] = stack;
    below[stack] = base;
    last[stack] = card;
    length[stack] = count;
    height[stack] = height[base] + count;
    family[stack] = fits(base, card, count)
      ? family[base]
      : scramble(base * 32 + rankOf(card) + count, FAMILY_MULTIPLIER);
    price(weights, stack, base, last[base], card, count);
    return stack;
  }

  /** Gives the stack made of `base` and a sequence of `count` cards that ends in `card`, and creates it if it is new. */
  function find(base: number, card: number, count: number): number {
    const bucket = (Math.imul(base * 2048 + card * 16 + count, GOLDEN_RATIO) >>> 12) & (capacity - 1);
    for (let stack = buckets[bucket]; stack !== EMPTY; stack = nextInBucket[stack]) {
      if (below[stack] === base && last[stack] === card && length[stack] === count) return stack;
    }
    return create(base, card, count, bucket);
  }

  /** Adds a sequence to a stack. If it continues the stack's last sequence, the two become one. */
  function join(stack: number, card: number, count: number): number {
    const continues = card < FACE_DOWN && last[stack] === card + count;
    return continues ? find(below[stack], card, length[stack] + count) : find(stack, card, count);
  }

  /** Lifts finished runs, which may lie on one another, and turns the last card if that leaves it face down. */
  function liftRunsAndTurn(stack: number): number {
    let rest = stack;
    while (length[rest] === RUN_LENGTH) rest = below[rest];
    return last[rest] < FACE_DOWN ? rest : find(below[rest], last[rest] - FACE_DOWN, 1);
  }

  return {
    below,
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
    isInOrder: (stack) => fits(below[stack], last[stack], length[stack]),
    fromCards: (cards) => cards.reduce((stack, card) => join(stack, card, 1), EMPTY),
    put: (stack, card, count) => liftRunsAndTurn(join(stack, card, count)),
    take: (stack, count) =>
      count < length[stack]
        ? find(below[stack], last[stack] + count, length[stack] - count)
        : liftRunsAndTurn(below[stack]),
  };
}
