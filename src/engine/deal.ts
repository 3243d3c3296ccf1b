import { makeColumn, makePosition, RUN_LENGTH } from './cards.js';
import { expect, isObject, readChoice } from './checks.js';
import { dealNumber } from './seed.js';
import type { Card, Position, Suit, Suits, Variant } from './types.js';
import { DECK_SUITS, SUIT_COUNTS, VARIANT_RULES, VARIANTS } from './variants.js';

export interface DealOptions {
  seed: number | string;
  suits?: Suits;
  variant?: Variant;
}

function shuffledPack(suits: string, state: number): Card[] {
  const pack = Array.from({ length: suits.length * RUN_LENGTH }, (_, index) => index);
  return Array.from({ length: pack.length }, (_, id) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const place = (state >> 16) % pack.length;
    const drawn = pack[place];
    pack[place] = pack[pack.length - 1];
    pack.pop();
    return Object.freeze({ id, rank: (drawn % RUN_LENGTH) + 1, suit: suits[Math.floor(drawn / RUN_LENGTH)] as Suit });
  });
}

/** The opening position of a numbered deal. Throws on a bad option. */
export function deal(options: DealOptions): Position {
  expect(isObject(options), 'deal', '{ seed, suits, variant }', options);
  const { decks, columns, opening, stockOrder } =
    VARIANT_RULES[readChoice('variant', VARIANTS, options.variant ?? 'spider')];
  const suits = DECK_SUITS[readChoice('suits', SUIT_COUNTS, options.suits ?? 1)];
  const pack = shuffledPack(suits.repeat(decks), dealNumber(options.seed));

  const table = Array.from({ length: columns }, (_, column) => {
    const cards = pack.filter((_card, drawn) => opening[drawn] === String(column));
    return makeColumn(cards, cards.length - 1);
  });
  const rest = pack.slice(opening.length);
  const stock = stockOrder
    ? rest.map((_, place) => rest[place - (place % columns) + stockOrder.indexOf(String(place % columns))])
    : rest;
  return makePosition(table, stock, []);
}
