import type { Phrase } from '../core/i18n/translator.js';
import { isObject, isWhole } from '../engine/checks.js';

const TIMEOUT_MS = 8000;
const MAX_ERROR_LENGTH = 200;

export interface Total {
  name: string;
  days: number;
  score: number;
}

/** The totals, or why there are none. */
export interface Answer {
  totals?: Total[];
  problem?: Phrase;
}

const DOWN: Answer = { problem: ['standingsDown'] };

const isEntry = (entry: unknown): entry is Partial<Total> =>
  isObject(entry) && typeof entry.name === 'string' && isWhole(entry.score);

const isTotal = (entry: Partial<Total>): entry is Total => isWhole(entry.days);

function readAnswer(status: number, body: unknown): Answer {
  const { entries, error } = isObject(body) ? body : { entries: undefined, error: undefined };
  if (status === 400 && typeof error === 'string') {
    return { problem: ['standingsRefused', { error: error.slice(0, MAX_ERROR_LENGTH) }] };
  }
  if (status !== 200 || !Array.isArray(entries) || !entries.every(isEntry)) return DOWN;
  // An old server ignores `total`, and lists single wins of any day.
  return entries.every(isTotal) ? { totals: entries } : { problem: ['standingsOld'] };
}

export async function fetchTotals(url: string, signal: AbortSignal): Promise<Answer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) });
    return readAnswer(response.status, await response.json());
  } catch {
    return DOWN;
  }
}
