import { DEAL_NUMBERS, MAX_SEED_LENGTH } from '../../engine/seed.js';
import type { Origin } from '../../engine/types.js';
import { addDays, isDay } from '../../core/deals/days.js';
import { linkTextOf, parseLink, type LinkFault } from '../../core/deals/links.js';

/** What the player meant by the text in the deal box. */
export type TypedDeal =
  | { kind: 'number'; number: number }
  | { kind: 'day'; day: string }
  | { kind: 'word'; word: string }
  | { kind: 'link'; origin: Origin }
  /** The day and the month can be read either way round. */
  | { kind: 'ambiguous'; days: [string, string] }
  | { kind: 'fault'; fault: 'badSeed' | 'noSuchDate' | 'needsYear' | 'notWhole' | 'tooHigh' | LinkFault };

export interface TypingContext {
  today: string;
  /** Month names and the words for today and yesterday are read in this language, and in English. */
  lang: string;
  /** The caption of a numbered deal as the player sees it, with `{seed}` for the number. */
  caption: string;
}

const NUMBER_WORDS = /^(?:deal|game|puzzle|number|no|nr|[#:.°\s])+/;

/** Digits in groups of three, or of two and then three as in India, with one kind of mark between them. */
const GROUPED_DIGITS = /^\d{1,3}([,.' ’_])(?:\d{2,3}\1)*\d{3}$/;

/** The decimal digits of every script lie in runs of ten from zero, some of which follow each other. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

const tidy = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

function dayOf(year: string, month: string | number, date: string): string | undefined {
  const day = [year.padStart(4, '20'), String(month).padStart(2, '0'), date.padStart(2, '0')].join('-');
  return isDay(day) ? day : undefined;
}

function readDays(...readings: (string | undefined)[]): TypedDeal {
  const [day, other] = new Set(readings.filter((reading) => reading !== undefined));
  if (!day) return { kind: 'fault', fault: 'noSuchDate' };
  return other ? { kind: 'ambiguous', days: [day, other] } : { kind: 'day', day };
}

function readDateInDigits(text: string): TypedDeal | undefined {
  const yearFirst = /^(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/.月 ] ?(\d\d?) ?日?$/.exec(text);
  if (yearFirst) return readDays(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const [, first, second, year] = /^(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d\d|\d{4})$/.exec(text) ?? [];
  if (year) return readDays(dayOf(year, second, first), dayOf(year, first, second));
  return /^\d\d?[-/]\d\d?$/.test(text) ? { kind: 'fault', fault: 'needsYear' } : undefined;
}

/** Counts from 1, and gives 0 for a word that names no month. A name may be cut short, to three letters or more. */
function monthOf(word: string, lang: string): number {
  if (word.length < 3) return 0;
  const months = [lang, 'en'].map((each) => {
    const format = new Intl.DateTimeFormat(each, { month: 'long', calendar: 'gregory', timeZone: 'UTC' });
    const names = Array.from({ length: 12 }, (_, month) => tidy(format.format(Date.UTC(2000, month))));
    return names.findIndex((name) => name.startsWith(word)) + 1;
  });
  return months[0] || months[1];
}

/** Reads "25 December 2026", "Friday, Dec 25th" and the like. With no year it is the latest such day. */
function readDateInWords(text: string, { lang, today }: TypingContext): TypedDeal | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const words = text.match(/\p{L}+/gu) ?? [];
  const date = numbers.find((number) => number.length <= 2);
  const year = numbers.find((number) => number.length === 4);
  if (!date || numbers.length !== (year ? 2 : 1) || words.length > 4) return undefined;
  const month = words.map((word) => monthOf(word, lang)).findLast(Boolean);
  if (!month) return undefined;
  if (year) return readDays(dayOf(year, month, date));
  const thisYear = Number(today.slice(0, 4));
  const days = [thisYear, thisYear - 1].map((each) => dayOf(String(each), month, date));
  return readDays(days.find((day) => day !== undefined && day <= today));
}

function readNamedDay(text: string, { lang, today }: TypingContext): TypedDeal | undefined {
  const formats = [lang, 'en'].map((each) => new Intl.RelativeTimeFormat(each, { numeric: 'auto' }));
  const offset = [0, -1, 1].find((days) => formats.some((format) => tidy(format.format(days, 'day')) === text));
  if (/^(daily|today['’]s)( deal)?$/.test(text)) return { kind: 'day', day: today };
  return offset === undefined ? undefined : { kind: 'day', day: addDays(today, offset) };
}

function readNumber(text: string, { caption }: TypingContext): TypedDeal | undefined {
  const [before, after = ''] = tidy(caption).split('{seed}').map(tidy);
  const inCaption = text.startsWith(before) && text.endsWith(after);
  const bare = (inCaption ? text.slice(before.length, text.length - after.length) : text)
    .trim()
    .replace(NUMBER_WORDS, '');
  if (/^\d+[.,]\d+$/.test(bare) && !GROUPED_DIGITS.test(bare)) return { kind: 'fault', fault: 'notWhole' };
  if (!/^\d+$/.test(bare) && !GROUPED_DIGITS.test(bare)) return undefined;
  const number = Number(bare.replace(/\D/g, ''));
  return number < DEAL_NUMBERS ? { kind: 'number', number } : { kind: 'fault', fault: 'tooHigh' };
}

function readLink(text: string): TypedDeal | undefined {
  const address = /https?:\/\/\S+/.exec(text)?.[0];
  const linkText = address && URL.canParse(address) ? linkTextOf(address) : undefined;
  const link = parseLink(linkText ?? text);
  if (typeof link !== 'string') return { kind: 'link', origin: link };
  return linkText === undefined ? undefined : { kind: 'fault', fault: link };
}

/** Reads a deal number, a date, a deal link or a word, as people type and paste them. */
export function readTypedDeal(typed: string, context: TypingContext): TypedDeal {
  if (typed.length > 2 * MAX_SEED_LENGTH || [...typed].length > MAX_SEED_LENGTH)
    return { kind: 'fault', fault: 'badSeed' };
  // A joiner inside a word or an emoji is a part of it, so a word loses only the unseen characters that pasting adds.
  const word = typed.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '').trim();
  const text = tidy(word.replace(/\p{DI}/gu, ''))
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/\p{Pd}/gu, '-')
    .replace(/^["'“„‘«(「 ]+|["'”“’»)」.,!?。 ]+$/g, '');
  if (!word) return { kind: 'fault', fault: 'badSeed' };
  return (
    readLink(text) ??
    readDateInDigits(text) ??
    readNumber(text, context) ??
    readNamedDay(text, context) ??
    readDateInWords(text, context) ?? { kind: 'word', word }
  );
}
