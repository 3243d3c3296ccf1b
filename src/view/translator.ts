import type { Card, Suit } from '../engine/types.js';
import { locales } from './locale-registry.js';
import { ENGLISH, type StringKey, type Strings } from './strings.js';

export type Values = Record<string, string | number>;

export interface Translator {
  (key: StringKey, values?: Values): string;
  /** The language that the text is in, which is English when the page's own is not loaded. */
  readonly lang: string;
  number(value: number): string;
}

export const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' } as const satisfies Record<
  Suit,
  string
>;
const RANK_NAMES: Partial<Record<number, StringKey>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** Pages write "de_DE.UTF-8" and worse, so a bad tag loses its last part until Intl takes it. */
function validTag(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return tag.includes('-') ? validTag(tag.replace(/-[^-]*$/, '')) : 'en';
  }
}

export function makeTranslator(pageLanguage: string, overrides: Partial<Strings>): Translator {
  const tag = validTag(pageLanguage.trim().replace(/_/g, '-'));
  const base = tag.split('-')[0];
  const locale = locales()[tag.toLowerCase()] ?? locales()[base];
  // A host that overrides the title has brought a language of its own.
  const lang = locale || base === 'en' || overrides.title ? tag : 'en';
  const table: Strings = { ...ENGLISH, ...locale, ...overrides };
  // Starting Intl is slow, so it waits until a number needs it, and plain English never does.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const number = (value: number): string =>
    lang === 'en'
      ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
      : (numbers ??= new Intl.NumberFormat(lang)).format(value);

  const translate = (key: StringKey, values: Values = {}): string => {
    const entry = table[key];
    const text =
      typeof entry === 'string'
        ? entry
        : (entry[(plurals ??= new Intl.PluralRules(lang)).select(Number(values.n))] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (mark, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : mark;
      return typeof value === 'number' ? number(value) : value;
    });
  };
  return Object.assign(translate, { lang, number });
}

export function cardName(t: Translator, { rank, suit }: Card): string {
  const named = RANK_NAMES[rank];
  return t('card', { rank: named ? t(named) : rank, suit: t(SUIT_NAMES[suit]) });
}

export function sequenceName(t: Translator, cards: readonly Card[]): string {
  const first = cardName(t, cards[0]);
  return cards.length > 1 ? t('sequence', { first, last: cardName(t, cards[cards.length - 1]) }) : first;
}

export const dealName = (t: Translator, seed: number | null): string =>
  seed === null ? t('customDeal') : t('dealNumber', { seed: String(seed) });

/** 4:07, or 1:04:07. */
export function clockText(seconds: number): string {
  const pad = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}
