import { sequenceLength } from '../engine/cards.js';
import { legalActions } from '../engine/rules.js';
import type { Position } from '../engine/types.js';

/** The columns that will take the last `count` cards of a column, from left to right. */
export const legalTargets = (position: Position, from: number, count: number): number[] =>
  legalActions(position).flatMap((move) =>
    move !== 'deal' && move.from === from && move.count === count ? move.to : [],
  );

/** Where a tap sends them: their own suit, else any card, else a space; then the longest sequence, then leftmost. */
export function tapTarget(position: Position, from: number, count: number): number | undefined {
  const suit = position.columns[from].cards.at(-1)?.suit;
  const appeal = (to: number): number => {
    const column = position.columns[to];
    return (column.cards.at(-1)?.suit === suit ? 100 : 0) + sequenceLength(column);
  };
  return legalTargets(position, from, count).sort((a, b) => appeal(b) - appeal(a))[0];
}
