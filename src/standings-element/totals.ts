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

const isTotal = (entry: unknown): entry is Total =>
  isObject(entry) && typeof entry.name === 'string' && [entry.days, entry.score].every(isWhole);

function readAnswer(status: number, body: unknown): Answer {
  const { entries, error } = isObject(body) ? body : { entries: undefined, error: undefined };
  if (status === 400 && typeof error === 'string') {
    return { problem: ['standingsRefused', { error: error.slice(0, MAX_ERROR_LENGTH) }] };
  }
  return status === 200 && Array.isArray(entries) && entries.every(isTotal) ? { totals: entries } : DOWN;
}

export async function fetchTotals(url: string, signal: AbortSignal): Promise<Answer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) });
    return readAnswer(response.status, await response.json());
  } catch {
    return DOWN;
  }
}
