import type { Deal } from '../../core/deals/deal.js';
import type { Difficulty } from '../../core/deals/difficulty.js';
import { PARAMETER, parseLink, PUZZLE_PARAMETER } from '../../core/deals/links.js';
import type { PageDeals } from '../../core/deals/page-deals.js';
import type { Translator } from '../../core/i18n/translator.js';
import { DEAL_NUMBERS, MAX_SEED_LENGTH } from '../../engine/seed.js';
import type { Origin } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../engine/variants.js';
import { captionWords, PUZZLE_NAMES, type CaptionWords } from './caption-words.js';
import { findPrintedDay, readDay, type TypedDay } from './typed-day.js';
import { readLayout, type TypedLayout } from './typed-layout.js';
import { anyOf, numberIn, takeRules } from './typed-rules.js';
import { patternOf, refusal, tidy, type Refusal } from './typed-text.js';

type TypedNumber = { kind: 'number'; number: number } | Refusal;
type TypedLink = { kind: 'link'; origin: Origin } | Refusal;

/** What the player meant by the text in the deal box. A number or a day may come with rules and a grade. */
export type TypedDeal = (TypedNumber | TypedDay | TypedLink | TypedLayout | { kind: 'word'; word: string }) & {
  rules?: Partial<Rules>;
  grade?: Difficulty;
};

/** Typed text that stands for one deal. */
export type UnderstoodDeal = Exclude<TypedDeal, { kind: 'fault' | 'ambiguous' }>;

export interface TypingContext {
  today: string;
  t: Translator;
}

/** This leaves room for a layout, or for a shared message with a long address. */
export const MAX_TEXT = 5000;

const NUMBER_WORDS = /^(?:deal|game|puzzle|number|no|nr|[#:.°\s])+/;

/** Digits in groups of three, or of two and then three as in India, with one kind of mark between them. */
const GROUPED_DIGITS = /^\d{1,3}([,.' _])(?:\d{2,3}\1)*\d{3}$/;

const ADDRESS = /(?:https?:\/\/|www\.)\S+/g;

/** A redirect, such as a mail filter's, holds the link with its `=` and `&` escaped. */
const IN_LINK = new RegExp(`${PARAMETER}(?:=|%(?:25)?3d)([^\\s&#%]*)`);
const CODE = new RegExp(`(?<![\\w./-])(?:${VARIANTS.join('|')})\\.\\d[\\w.]*`);

/** A puzzle's result has a date too, which is not that day's deal. */
const PUZZLE = new RegExp(`${PUZZLE_PARAMETER}(?:=|%(?:25)?3d)|(?:${PUZZLE_NAMES.map(patternOf).join('|')}) ?[·:]`);

function readLink(text: string): TypedLink | undefined {
  const code = IN_LINK.exec(text)?.[1] ?? CODE.exec(text)?.[0];
  if (code === undefined) return undefined;
  // Chinese and Japanese go on after a link with no space.
  const link = parseLink(code.replace(/[^ -~].*/, ''));
  return typeof link === 'string' ? refusal(link) : { kind: 'link', origin: link };
}

function readDigits(text: string): TypedNumber | undefined {
  if (/^\d+[.,]\d+$/.test(text) && !GROUPED_DIGITS.test(text)) return refusal('notWhole');
  if (!/^\d+$/.test(text) && !GROUPED_DIGITS.test(text)) return undefined;
  const number = Number(text.replace(/\D/g, ''));
  return number < DEAL_NUMBERS ? { kind: 'number', number } : refusal('tooHigh');
}

/** Finds "Deal 12" anywhere in the text. */
function findNumberedDeal(text: string, languages: CaptionWords[]): TypedNumber | undefined {
  const names = languages.map(({ deal }) => deal);
  const [match] = text.matchAll(anyOf(names, "\\d(?:[,.' _]\\d{3}(?!\\d)|[,.]?\\d)*"));
  return match && readDigits(numberIn(match) ?? '');
}

/** Reads a deal's number or day, by itself or in a caption or a sentence, with any rules that stand beside it. */
function readNamedDeal(text: string, { t, today }: TypingContext): TypedDeal | undefined {
  const languages = captionWords(t);
  const context = { today, langs: languages.map(({ lang }) => lang) };
  const { variant, suits: count, grade, rest } = takeRules(text, languages);
  const name = rest.replace(/^["'“„‘«(「·,;| ]+|["'”“»)」.,!?。·,;|( ]+$/g, '');
  const deal =
    (name === tidy(t('dailyDeal')) ? ({ kind: 'day', day: today } as const) : undefined) ??
    findPrintedDay(name, context) ??
    readDay(name, context) ??
    readDigits(name.replace(NUMBER_WORDS, '')) ??
    findNumberedDeal(name, languages);
  if (!deal) return anyOf(languages.map(({ custom }) => custom)).test(text) ? refusal('noNumber') : undefined;
  const suits = SUIT_COUNTS.find((known) => known === count);
  if (count && !suits) return refusal('badSuits');
  return { ...deal, grade, rules: { ...(variant && { variant }), ...(suits && { suits }) } };
}

/** Reads a deal as people type and paste it, and as the game prints it. Any other text is a word. */
export function readTypedDeal(typed: string, context: TypingContext): TypedDeal {
  if (typed.length > MAX_TEXT) return refusal('badSeed');
  const text = tidy(typed);
  if (PUZZLE.test(text)) return refusal('isPuzzle');
  const prose = text.replace(ADDRESS, '');
  const deal = readLink(text) ?? readLayout(typed) ?? readNamedDeal(prose, context);
  if (deal) return deal;
  if (prose !== text) return refusal('linkShape');
  // A joiner inside a word or an emoji is a part of it, so a word loses only the unseen characters that pasting adds.
  const word = typed.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '').trim();
  return word && [...word].length <= MAX_SEED_LENGTH ? { kind: 'word', word } : refusal('badSeed');
}

/** The rules that the text names stand over those that are picked. */
export function dealOfTyped(typed: UnderstoodDeal, picked: Rules, pageDeals: PageDeals): Deal {
  if (typed.kind === 'link') return pageDeals.ofLink(typed.origin);
  if (typed.kind === 'layout') return { origin: { variant: null, suits: null, seed: null, layout: typed.layout } };
  const rules = { ...picked, ...typed.rules };
  if (typed.kind === 'day') return pageDeals.daily(rules, typed.day, typed.grade);
  return pageDeals.ofSeed(rules, typed.kind === 'word' ? typed.word : typed.number) as Deal;
}
