import { addDays, isDay } from '../../core/deals/days.js';
import { refusal, tidy, type Refusal } from './typed-text.js';

export type TypedDay =
  | { kind: 'day'; day: string }
  /** The day and the month can be read either way round. */
  | { kind: 'ambiguous'; days: [string, string] }
  | Refusal;

export interface DayContext {
  today: string;
  /** A date with no year is read in the first two of these only, since a short word is often a month somewhere. */
  langs: string[];
}

const MONTHS = Array.from({ length: 12 }, (_, at) => at + 1);

/** Making a format is slow, and the box reads its text at every key. */
const formats = new Map<string, Intl.DateTimeFormat>();

function print(day: string, lang: string, parts: Intl.DateTimeFormatOptions): string {
  const key = lang + JSON.stringify(parts);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(lang, { ...parts, calendar: 'gregory', timeZone: 'UTC' });
  formats.set(key, format);
  return tidy(format.format(new Date(day)));
}

function dayOf(year: string, month: string | number, date: string): string | undefined {
  const day = [year.padStart(4, '20'), String(month).padStart(2, '0'), date.padStart(2, '0')].join('-');
  return isDay(day) ? day : undefined;
}

function readDays(...readings: (string | undefined)[]): TypedDay {
  const [day, other] = new Set(readings.filter((reading) => reading !== undefined));
  if (!day) return refusal('noSuchDate');
  return other ? { kind: 'ambiguous', days: [day, other] } : { kind: 'day', day };
}

/** Browsers differ on the dot after a short month. Spaces then mark where each word and number begins and ends. */
const spaced = (text: string): string =>
  ` ${text
    .replace(/(?<=\p{L})\./gu, '')
    .match(/\p{L}+|\d+|\S/gu)
    ?.join(' ')} `;

/** Finds a date anywhere in the text, if it is written just as the game prints one in some language. */
export function findPrintedDay(text: string, { langs }: DayContext): TypedDay | undefined {
  const year = text.match(/(?<!\d)\d{4}(?!\d)/)?.[0];
  if (!year) return undefined;
  const dates = new Set(text.match(/(?<!\d)\d\d?(?!\d)/g)?.slice(0, 6));
  const days = [...dates].flatMap((date) => MONTHS.flatMap((month) => dayOf(year, month, date) ?? []));
  const words = spaced(text);
  const isPrinted = (day: string, lang: string): boolean =>
    (['medium', 'long'] as const).some((dateStyle) => words.includes(spaced(print(day, lang, { dateStyle }))));
  for (const lang of langs) {
    const day = days.find((each) => isPrinted(each, lang));
    if (day) return { kind: 'day', day };
  }
  return undefined;
}

/** A weekday or a time may stand beside a date that has its year in full. */
function readDateInDigits(text: string): TypedDay | undefined {
  const core = /\d{4}/.test(text) ? text.replace(/\d\d?:\d\d.*/, '').replace(/^[^\d#]+|\D+$/g, '') : text;
  const yearFirst = /^(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/.月 ] ?(\d\d?)$/.exec(core);
  if (yearFirst) return readDays(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const [, first, second, year] = /^(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d\d|\d{4})$/.exec(core) ?? [];
  if (year) return readDays(dayOf(year, second, first), dayOf(year, first, second));
  return /^\d\d?([-/]\d\d?|月 ?\d\d?日.*)$/.test(text) ? refusal('needsYear') : undefined;
}

/** Counts from 1. A name may be cut short, to three letters or more. */
function monthOf(word: string, langs: string[]): number | undefined {
  const isNamed = (month: number, lang: string): boolean =>
    print(dayOf('2000', month, '1') as string, lang, { month: 'long' }).startsWith(word);
  return word.length < 3 ? undefined : langs.flatMap((lang) => MONTHS.filter((month) => isNamed(month, lang)))[0];
}

/** Reads "25 December 2026", "25-Dec-26", "Friday, Dec 25th" and the like. With no year it is the latest such day. */
function readDateInWords(text: string, { langs, today }: DayContext): TypedDay | undefined {
  const numbers: string[] = text.replace(/\d\d?:\d\d.*/, '').match(/\d+/g) ?? [];
  const words = text.match(/\p{L}+/gu) ?? [];
  const [date, year] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers;
  if (numbers.length > 2 || !/^\d\d?,(\d\d|\d{4})?$/.test([date, year].join()) || words.length > 5) return undefined;
  const month = words.map((word) => monthOf(word, year ? langs : langs.slice(0, 2))).findLast(Boolean);
  if (!month) return undefined;
  if (year) return readDays(dayOf(year, month, date));
  const thisYear = Number(today.slice(0, 4));
  const days = [thisYear, thisYear - 1].map((each) => dayOf(String(each), month, date));
  return readDays(days.find((day) => day !== undefined && day <= today));
}

function readNamedDay(text: string, { langs, today }: DayContext): TypedDay | undefined {
  const formats = langs.slice(0, 2).map((each) => new Intl.RelativeTimeFormat(each, { numeric: 'auto' }));
  const offset = [0, -1, 1].find((days) => formats.some((format) => tidy(format.format(days, 'day')) === text));
  if (/^(daily|today's)( deal)?$/.test(text)) return { kind: 'day', day: today };
  return offset === undefined ? undefined : { kind: 'day', day: addDays(today, offset) };
}

/** Reads tidy text that is a date and little else, as people write one. */
export const readDay = (text: string, context: DayContext): TypedDay | undefined =>
  readDateInDigits(text) ?? readNamedDay(text, context) ?? readDateInWords(text, context);
