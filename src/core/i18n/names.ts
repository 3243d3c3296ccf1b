import type { DealLabels } from '../deals/deal.js';
import type { Card, Origin, Suit } from '../../engine/types.js';
import type { StringKey } from './strings.js';
import type { Phrase, Translator } from './translator.js';

const SUIT_KEYS: Record<Suit, StringKey> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANK_KEYS: Partial<Record<number, StringKey>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export const suitName = (t: Translator, suit: Suit): string => t(SUIT_KEYS[suit]);

/** A rank's name or number, as a value in a phrase. */
export function rankValue(rank: number): Phrase | number {
  const key = RANK_KEYS[rank];
  return key ? [key] : rank;
}

export const cardName = (t: Translator, { rank, suit }: Card): string =>
  t('card', { rank: rankValue(rank), suit: suitName(t, suit) });

export function sequenceName(t: Translator, cards: readonly Card[]): string {
  const first = cardName(t, cards[0]);
  return cards.length > 1 ? t('sequence', { first, last: cardName(t, cards[cards.length - 1]) }) : first;
}

/** A deal number is a name and not an amount, so its digits are not grouped. */
export const dealName = (t: Translator, seed: number | null): string =>
  seed === null ? t('customDeal') : t('dealNumber', { seed: String(seed) });

/** A day is the same date everywhere, in the calendar by which the deals are named. */
export const formatDay = (t: Translator, day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(t.lang, { ...parts, calendar: 'gregory', timeZone: 'UTC' });

/** A daily deal goes by its date, and any other by its number. A graded one adds its grade. */
export function dealCaption(t: Translator, { origin, labels }: { origin: Origin; labels: DealLabels }): string {
  const { day, difficulty } = labels;
  const name = day ? formatDay(t, day, { dateStyle: 'medium' }) : dealName(t, origin.seed);
  return difficulty ? `${name} \u00b7 ${t(difficulty)}` : name;
}

export const rulesName = (t: Translator, { variant, suits }: Origin): string =>
  variant && suits ? `${t(variant)} \u00b7 ${t('suitCount', { n: suits })}` : '';
