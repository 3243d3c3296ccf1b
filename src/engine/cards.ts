import type { Card, Column, Position } from './types.js';

export const RANKS = 'A23456789TJQK';
export const RUN_LENGTH = 13;

export const cardCode = (card: Card): string => RANKS[card.rank - 1] + card.suit;

export const makeColumn = (cards: Card[], down: number): Column => Object.freeze({ cards: Object.freeze(cards), down });

export const makePosition = (columns: Column[], stock: Position['stock'], runs: Position['runs']): Position =>
  Object.freeze({ columns: Object.freeze(columns), stock: Object.freeze(stock), runs: Object.freeze(runs) });

export const continuesSequence = (under: Card, card: Card): boolean =>
  under.suit === card.suit && under.rank === card.rank + 1;

/** How many cards at the end of the column are face up, of one suit and in falling order. */
export function sequenceLength({ cards, down }: Column): number {
  if (!cards.length) return 0;
  let first = cards.length - 1;
  while (first > down && continuesSequence(cards[first - 1], cards[first])) first--;
  return cards.length - first;
}

export const hasHiddenCards = ({ stock, columns }: Position): boolean =>
  stock.length > 0 || columns.some(({ down }) => down > 0);
