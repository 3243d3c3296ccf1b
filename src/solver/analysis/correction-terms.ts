import { dealsLeft } from '../../engine/rules.js';
import type { Position } from '../../engine/types.js';
import { countSuits } from '../hints/network-inputs.js';
import { encodeVisible } from '../search/encode.js';

/** Each kind of table has its own correction: one deck's columns and then two decks', with one, two and more suits. */
export const KINDS_OF_TABLE = 6;
const SUIT_KINDS = 3;
const MOST_COLUMNS_OF_ONE_DECK = 8;
/** A custom layout may have more deals than any game that the corrections were fitted to. */
const MAX_DEALS = 6;

/** It goes by the table and not by the variant, so that a custom layout has a kind too. */
export function kindOfTable(position: Position): number {
  const suits = Math.max(1, Math.min(countSuits(encodeVisible(position)), SUIT_KINDS));
  return (position.columns.length > MOST_COLUMNS_OF_ONE_DECK ? SUIT_KINDS : 0) + suits - 1;
}

/** A correction has a weight for each of these, and the sum is the corrected log odds. */
export const termsOf = (position: Position, odds: number): number[] => [
  odds,
  1,
  Math.min(dealsLeft(position), MAX_DEALS),
];

export const weighTerms = (correction: number[], terms: number[]): number =>
  terms.reduce((sum, term, index) => sum + correction[index] * term, 0);
