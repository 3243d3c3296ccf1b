import { makeColumn, makePosition } from '../../engine/cards.js';
import type { Action, Card, Position } from '../../engine/types.js';
import { GOLDEN_RATIO, scramble } from '../search/hash.js';

/** The cards that are face down or in the stock. They are sorted, so that nothing tells where each one lies. */
export const unseenCards = ({ columns, stock }: Position): Card[] =>
  [...stock, ...columns.flatMap(({ cards, down }) => cards.slice(0, down))].sort(
    (one, other) => one.rank - other.rank || one.suit.charCodeAt(0) - other.suit.charCodeAt(0),
  );

/**
 * Gives one of a number of shuffles. Their first cards are spread evenly over the sorted ones, so that a few shuffles
 * give each rank its due share.
 */
export function shuffled(sorted: readonly Card[], index: number, count: number): Card[] {
  const left = [...sorted];
  const pile = left.splice(Math.floor(((index + 0.5) / count) * left.length), 1);
  while (left.length) {
    const random = scramble((count * 1024 + index) * 1024 + left.length, GOLDEN_RATIO) >>> 0;
    pile.push(...left.splice(Math.floor((random / 2 ** 32) * left.length), 1));
  }
  return pile;
}

/** Replaces the unseen cards. The action will show the first of the pile, so that two lines meet the same luck. */
export function withUnseen({ columns, stock, runs }: Position, action: Action, pile: readonly Card[]): Position {
  const left = [...pile];
  const shown = action === 'deal' ? -1 : action.from;
  const underMove = left.splice(0, columns[shown]?.down ?? 0).reverse();
  const newStock = left.splice(0, stock.length);
  const newColumns = columns.map(({ cards, down }, column) =>
    makeColumn([...(column === shown ? underMove : left.splice(0, down)), ...cards.slice(down)], down),
  );
  return makePosition(newColumns, newStock, runs);
}
