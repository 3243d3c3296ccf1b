import { dayNumber, isDay } from '../src/core/deals/days.js';
import { expect, isObject, readChoice } from '../src/engine/checks.js';
import { dealNumber, verify, type GameRecord } from '../src/engine/index.js';
import { parseRecord } from '../src/engine/record.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { countsForDay } from './contest-days.js';
import { messageOf, orMalformed, refuse } from './errors.js';
import { demandPlainText, readName } from './name.js';
import type { Filter, Win } from './types.js';

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 100;
const MAX_DAYS = 366;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw new Error(`body: not valid JSON in UTF-8 (${messageOf(error)})`, { cause: error });
  }
}

/** Reads a parameter of the address. An empty one counts as left out. */
function parameter<T>(query: URLSearchParams, key: string, read: (text: string) => T): T | undefined {
  const text = query.get(key)?.trim();
  return text ? orMalformed(() => read(text)) : undefined;
}

function readBoard(query: URLSearchParams): string {
  const board = parameter(query, 'board', (text) => {
    expect(/^[a-z0-9-]{1,40}$/.test(text), 'board', '1 to 40 of a-z, 0-9 and -', text);
    return text;
  });
  return board ?? '';
}

function readDay(key: string, value: unknown): string {
  const day = typeof value === 'string' ? value.trim() : value;
  expect(isDay(day), key, 'a date from 1970 on, as YYYY-MM-DD', value);
  return day;
}

function parsePost(body: Uint8Array): { name: string; record: GameRecord; day?: string } {
  const post = parseJson(body);
  expect(isObject(post), 'body', '{ name, record }', post);
  const name = readName(post.name);
  const record = parseRecord(post.record);
  demandPlainText('record id', record.id);
  return { name, record, day: post.day == null || post.day === '' ? undefined : readDay('day', post.day) };
}

/** The win that a post holds. A post of the wrong shape gets 400; a well-formed one that doesn't count gets 422. */
export function readWin(body: Uint8Array, query: URLSearchParams): Win {
  const board = readBoard(query);
  const { name, record, day: claimed } = orMalformed(() => parsePost(body));
  const { id, variant, suits, seed, seconds, undos, hints } = record;
  if (variant === null || suits === null || seed === null) {
    refuse(422, 'record: only numbered deals count, not custom layouts');
  }
  if (record.assisted) refuse(422, 'record: a game assisted by the solver does not count');

  const replayed = verify(record);
  if (!replayed.ok) refuse(422, replayed.message);
  if (replayed.status !== 'won') refuse(422, 'record: the game is not won after its last action');
  const { score, moves } = replayed;
  const day = claimed && countsForDay({ variant, suits, seed }, claimed) ? claimed : null;
  return { recordId: id, board, day, name, score, moves, seconds, undos, hints, variant, suits, seed };
}

function readLimit(text: string): number {
  expect(/^\d+$/.test(text) && Number(text) >= 1, 'limit', 'a whole number from 1', text);
  return Math.min(Number(text), MAX_LIMIT);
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

export function readFilter(query: URLSearchParams): Filter {
  return {
    board: readBoard(query),
    ...readRange(query),
    variant: parameter(query, 'variant', (text) => readChoice('variant', VARIANTS, text)),
    suits: parameter(query, 'suits', (text) => readChoice('suits', SUIT_COUNTS, text)),
    seed: parameter(query, 'seed', dealNumber),
    clean: parameter(query, 'clean', (text) => readSwitch('clean', text)),
    best: parameter(query, 'best', (text) => readSwitch('best', text)),
    total: parameter(query, 'total', (text) => readSwitch('total', text)),
    limit: parameter(query, 'limit', readLimit) ?? DEFAULT_LIMIT,
  };
}
