import type { Phrase } from '../core/i18n/translator.js';
import { isObject, isWhole } from '../engine/checks.js';
import { BusyError, request, type Reply } from '../shared/leaderboard-client/request.js';

export interface Total {
  name: string;
  player?: string;
  days: number;
  score: number;
}

/** The totals, or why there are none. */
export interface Answer {
  totals?: Total[];
  problem?: Phrase;
  /** The server has asked to be left alone for this long. */
  waitMs?: number;
}

const DOWN: Answer = { problem: ['standingsDown'] };

const isTotal = (entry: unknown): entry is Total =>
  isObject(entry) && typeof entry.name === 'string' && [entry.days, entry.score].every(isWhole);

function readAnswer({ status, body: { entries }, error }: Reply): Answer {
  if ([400, 404].includes(status) && error !== undefined) return { problem: ['standingsRefused', { error }] };
  return status === 200 && Array.isArray(entries) && entries.every(isTotal) ? { totals: entries } : DOWN;
}

export const fetchTotals = (url: string, signal: AbortSignal): Promise<Answer> =>
  request(url, signal).then(readAnswer, (error) => ({
    ...DOWN,
    waitMs: error instanceof BusyError ? error.waitMs : 0,
  }));
