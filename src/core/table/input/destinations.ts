import { sequenceLength } from '../../../engine/cards.js';
import { legalActions, pickUpRefusal } from '../../../engine/rules.js';
import type { Card, Position, Refusal } from '../../../engine/types.js';

/** `notFalling` takes the place of `not-a-sequence` where a sequence of any suits can be picked up. */
export type PickUpRefusal = Refusal | 'notFalling';

/** Where some cards may go, as data for a view that knows no rules. */
export interface Destinations {
  /** Why the cards can't be picked up, if they can't. */
  refusal?: PickUpRefusal;
  /** The columns that will take them, from left to right. */
  columns: number[];
  /** The column that a tap sends them to. */
  best?: number;
}

/** A card's own suit counts for more than any length of sequence. */
const OWN_SUIT_APPEAL = 100;

/**
 * The column that a tap picks for cards that begin with this one. It prefers their own suit, then any card, then a
 * space. Among equals it takes the longest sequence, and then the leftmost.
 */
export function bestColumn(position: Position, first: Card | undefined, columns: number[]): number | undefined {
  const appeal = (to: number): number => {
    const target = position.columns[to];
    return (target.cards.at(-1)?.suit === first?.suit ? OWN_SUIT_APPEAL : 0) + sequenceLength(target);
  };
  return columns.toSorted((a, b) => appeal(b) - appeal(a)).at(0);
}

/** The destinations of the last `count` cards of a column. */
export function destinationsOf(position: Position, from: number, count: number): Destinations {
  const source = position.columns[from];
  const columns = legalActions(position).flatMap((action) =>
    action !== 'deal' && action.from === from && action.count === count ? [action.to] : [],
  );
  const best = bestColumn(position, source.cards.at(-count), columns);
  return { refusal: pickUpRefusal(source, count), columns, best };
}
