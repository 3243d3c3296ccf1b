import { sequenceLength } from '../../engine/cards.js';
import type { Card, Column, Position } from '../../engine/types.js';

/** The card under a column's movable sequence, if it lies face up, and the first card of that sequence. */
function jointOf(column: Column): { under?: Card; first?: Card } {
  const at = column.cards.length - sequenceLength(column);
  return { under: at > column.down ? column.cards[at - 1] : undefined, first: column.cards[at] };
}

/** Whether this column ends in a falling sequence that a change of suit breaks. */
export function endsMixed(column: Column): boolean {
  const { under, first } = jointOf(column);
  return first !== undefined && under?.rank === first.rank + 1;
}

/** Whether a deal is allowed, and no sequence is left that could go from a wrong rank to a right one. */
export function wantsDeal({ columns, stock }: Position): boolean {
  if (!stock.length || columns.some(({ cards }) => !cards.length)) return false;
  const ends = columns.map(({ cards }) => cards[cards.length - 1].rank);
  return columns.every((column) => endsMixed(column) || !ends.includes((jointOf(column).first?.rank ?? 0) + 1));
}
