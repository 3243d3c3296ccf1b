import { dayNumber, isDay } from '../src/core/deals/days.js';
import { expect, readChoice } from '../src/engine/checks.js';
import { dealNumber } from '../src/engine/index.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { GRADES } from './contest-days.js';
import { orMalformed, refuse } from './errors.js';
import type { Filter } from './types.js';

const LIMITS = { public: { usual: 10, most: 100 }, admin: { usual: 100, most: 1000 } };
const MAX_DAYS = 366;

/** Reads a parameter of the address. An empty one counts as left out. */
function parameter<T>(query: URLSearchParams, key: string, read: (text: string) => T): T | undefined {
  const text = query.get(key)?.trim();
  return text ? orMalformed(() => read(text)) : undefined;
}

export function readBoard(query: URLSearchParams): string {
  const board = parameter(query, 'board', (text) => {
    expect(/^[a-z0-9-]{1,40}$/.test(text), 'board', '1 to 40 of a-z, 0-9 and -', text);
    return text;
  });
  return board ?? '';
}

export function readDay(key: string, value: unknown): string {
  const day = typeof value === 'string' ? value.trim() : value;
  expect(isDay(day), key, 'a date from 1970 on, as YYYY-MM-DD', value);
  return day;
}

function readLimit(text: string): number {
  expect(/^\d+$/.test(text) && Number(text) >= 1, 'limit', 'a whole number from 1', text);
  return Number(text);
}

function readOffset(text: string): number {
  expect(/^\d{1,6}$/.test(text), 'offset', 'a whole number below a million', text);
  return Number(text);
}

function readSwitch(key: string, text: string): boolean {
  expect(/^(0|1|true|false)$/i.test(text), key, '1 or 0', text);
  return /^(1|true)$/i.test(text);
}

function readRange(query: URLSearchParams): Pick<Filter, 'from' | 'to'> {
  const [from, to] = ['from', 'to'].map((key) => parameter(query, key, (text) => readDay(key, text)));
  if (from && to) {
    const days = dayNumber(to) - dayNumber(from) + 1;
    if (days < 1) refuse(400, `to: ${to} is earlier than from, ${from}`);
    if (days > MAX_DAYS) refuse(400, `from and to: a range is at most ${MAX_DAYS} days, not ${days}`);
  }
  return { from, to };
}

export function readFilter(query: URLSearchParams, reader: keyof typeof LIMITS): Filter {
  const { usual, most } = LIMITS[reader];
  return {
    board: readBoard(query),
    ...readRange(query),
    variant: parameter(query, 'variant', (text) => readChoice('variant', VARIANTS, text)),
    suits: parameter(query, 'suits', (text) => readChoice('suits', SUIT_COUNTS, text)),
    seed: parameter(query, 'seed', dealNumber),
    difficulty: parameter(query, 'difficulty', (text) => readChoice('difficulty', GRADES, text)),
    clean: parameter(query, 'clean', (text) => readSwitch('clean', text)),
    best: parameter(query, 'best', (text) => readSwitch('best', text)),
    total: parameter(query, 'total', (text) => readSwitch('total', text)),
    withBanned: reader === 'admin',
    limit: Math.min(parameter(query, 'limit', readLimit) ?? usual, most),
    offset: (reader === 'admin' && parameter(query, 'offset', readOffset)) || 0,
  };
}
