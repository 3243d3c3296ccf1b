import type { Suits, Variant } from './types.js';

/** What a numbered deal is played with. */
export interface Rules {
  variant: Variant;
  suits: Suits;
}

interface VariantRules {
  decks: number;
  columns: number;
  /** The column of each card of the opening deal, one digit a card. */
  opening: string;
  /** The column of each card of a stock row, where that is not left to right. */
  stockOrder?: string;
}

// This order gives four-suit deals the numbers that published solver results use.
const SPIDER_ROW = '0451672893';

export const VARIANT_RULES: Record<Variant, VariantRules> = {
  spider: { decks: 2, columns: 10, opening: `${SPIDER_ROW.repeat(4)}0123${SPIDER_ROW}`, stockOrder: SPIDER_ROW },
  traditional: { decks: 2, columns: 10, opening: '0123456789'.repeat(5) },
  spiderette: { decks: 1, columns: 7, opening: '0123456' + '123456' + '23456' + '3456' + '456' + '56' + '6' },
  'will-o-the-wisp': { decks: 1, columns: 7, opening: '0123456'.repeat(3) },
};

export const VARIANTS = Object.keys(VARIANT_RULES) as Variant[];
export const SUIT_COUNTS: readonly Suits[] = [1, 2, 4];
export const DECK_SUITS: Record<Suits, string> = { 1: 'SSSS', 2: 'SSHH', 4: 'CSHD' };
