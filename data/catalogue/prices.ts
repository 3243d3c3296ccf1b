// The grader has prices of its own, so that tuning the hints can't change a grade.
import { ACE, FACE_DOWN, isSameSuit, KING, rankOf, UNKNOWN } from '../../src/solver/search/encoded-card.js';
import type { Prices } from '../../src/solver/search/prices.js';

const CARD = 50;
const HIDDEN = 47;
/** This is taken off for each ordered pair of cards in a same-suit sequence. */
const PAIR = 2.2;
/** A sequence pays one of these, by what it lies on. */
const ON_FLOOR = 160;
const KING_ON_FLOOR = 205;
const ON_OTHER_SUIT = 126;
const ON_WRONG_RANK = 115;
const ON_UNKNOWN = 259;
/** A column pays this for its first, second, third and later sequences or face-down cards. */
const DEPTHS = [0, 30, 52, 68, 81, 90, 96, 101, 105, 107, 109];
/** A column with a face-down card pays `CLOSED`, and half of `COVERED` when flaws worth `HALF_COVERED` lie on it. */
const CLOSED = 55;
const COVERED = 88;
const HALF_COVERED = 240;
const ENDS_IN_ACE = 68;

function jointPrice(under: number, head: number): number {
  if (!under) return rankOf(head) === KING ? KING_ON_FLOOR : ON_FLOOR;
  if (rankOf(under) === UNKNOWN && rankOf(head) !== UNKNOWN) return ON_UNKNOWN;
  if (rankOf(under) !== rankOf(head) + 1) return ON_WRONG_RANK;
  return isSameSuit(under, head) ? 0 : ON_OTHER_SUIT;
}

/** What each column costs the grader's player. It takes no notice of the weights that a search passes. */
export function createGraderPrices(capacity: number): Prices {
  const cost = new Int16Array(capacity);
  const totals = new Int16Array(capacity);
  /** The flaws above the last face-down card, plus 1, or 0 where no card is face down. */
  const covers = new Int16Array(capacity);
  const depths = new Uint8Array(capacity);

  return {
    cost,
    price(_weights, stack, base, under, card, count) {
      const isHidden = card >= FACE_DOWN;
      const flaw = jointPrice(under, card + count - 1) + (isHidden ? HIDDEN : 0) - PAIR * count * (count - 1);
      covers[stack] = isHidden ? 1 : covers[base] && Math.max(1, covers[base] + flaw);
      totals[stack] = totals[base] + flaw + CARD * count;
      depths[stack] = Math.min(depths[base] + 1, DEPTHS.length - 1);
      const cover = covers[stack] && CLOSED + (COVERED * covers[stack]) / (covers[stack] + HALF_COVERED);
      cost[stack] = totals[stack] + DEPTHS[depths[stack]] + cover + (rankOf(card) === ACE ? ENDS_IN_ACE : 0);
    },
  };
}
