import { expect, isObject, readChoice } from '../../src/engine/checks.js';
import { dealNumber, verify, type GameRecord } from '../../src/engine/index.js';
import { parseRecord } from '../../src/engine/record.js';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import { messageOf, orMalformed, refuse } from './errors.js';
import { demandPlainText, readName } from './name.js';
import type { Filter, Win } from './types.js';

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 100;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw new Error(`body: not valid JSON in UTF-8 (${messageOf(error)})`, { cause: error });
  }
}

function parsePost(body: Uint8Array): { name: string; record: GameRecord } {
  const post = parseJson(body);
  expect(isObject(post), 'body', '{ name, record }', post);
  const name = readName(post.name);
  const record = parseRecord(post.record);
  demandPlainText('record id', record.id);
  return { name, record };
}

/** The win that a post holds. A post of the wrong shape gets 400; a well-formed one that doesn't count gets 422. */
export function readWin(body: Uint8Array): Win {
  const { name, record } = orMalformed(() => parsePost(body));
  const { id, variant, suits, seed, seconds, undos, hints } = record;
  if (variant === null || suits === null || seed === null) {
    refuse(422, 'record: only numbered deals count, not custom layouts');
  }
  if (record.assisted) refuse(422, 'record: a game assisted by the solver does not count');

  const replayed = verify(record);
  if (!replayed.ok) refuse(422, replayed.message);
  if (replayed.status !== 'won') refuse(422, 'record: the game is not won after its last action');
  const { score, moves } = replayed;
  return { recordId: id, name, score, moves, seconds, undos, hints, variant, suits, seed };
}

function readLimit(text: string): number {
  expect(/^\d+$/.test(text) && Number(text) >= 1, 'limit', 'a whole number from 1', text);
  return Math.min(Number(text), MAX_LIMIT);
}

function readSwitch(key: string, text: string): boolean {
  expect(/^(0|1|true|false)$/i.test(text), key, '1 or 0', text);
  return /^(1|true)$/i.test(text);
}

/** An empty parameter counts as left out. */
export function readFilter(query: URLSearchParams): Filter {
  function optional<T>(key: string, read: (text: string) => T): T | undefined {
    const text = query.get(key)?.trim();
    return text ? orMalformed(() => read(text)) : undefined;
  }
  return {
    variant: optional('variant', (text) => readChoice('variant', VARIANTS, text)),
    suits: optional('suits', (text) => readChoice('suits', SUIT_COUNTS, text)),
    seed: optional('seed', dealNumber),
    clean: optional('clean', (text) => readSwitch('clean', text)),
    best: optional('best', (text) => readSwitch('best', text)),
    limit: optional('limit', readLimit) ?? DEFAULT_LIMIT,
  };
}
