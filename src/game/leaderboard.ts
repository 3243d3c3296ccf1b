import { demand, isObject, isWhole } from '../engine/checks.js';
import type { GameRecord, Suits, Variant } from '../engine/types.js';
import type { Result } from './results.js';

export const TOP = 10;
export const MAX_NAME_LENGTH = 24;
const TIMEOUT_MS = 8000;

export interface Entry {
  name: string;
  score: number;
  moves: number;
  seconds: number;
  /** Only local entries have one. */
  id?: string;
}

export interface BoardFilter {
  variant: Variant;
  suits: Suits;
  seed?: number;
}

export interface Post {
  name: string;
  record: GameRecord;
}

/** A rank, or why the server will never take this win. */
export type Receipt = { rank: number } | { error: string };

/** Characters are counted as a reader sees them, so a family emoji is one. One of them must be visible. */
export const isName = (name: string): boolean =>
  /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]{1,384}$/u.test(name) &&
  /[^\s\p{DI}]/u.test(name) &&
  [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH;

/** Every local win that fits the filter: best first, and earlier first on a tie. */
export const localBoard = (results: readonly Result[], { variant, suits, seed }: BoardFilter): Entry[] =>
  results
    .filter((result): result is Result & Entry => result.name !== undefined && result.outcome === 'won')
    .filter((win) => win.variant === variant && win.suits === suits && (seed ?? win.seed) === win.seed)
    .sort((a, b) => b.score - a.score);

async function request(url: URL | string, until: AbortSignal, init?: RequestInit): Promise<[number, unknown]> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  until.addEventListener('abort', abort, { signal: stop.signal });
  try {
    const response = await fetch(url, { ...init, signal: stop.signal });
    return [response.status, await response.json()];
  } finally {
    clearTimeout(timer);
    abort();
  }
}

const isEntry = (entry: unknown): entry is Entry =>
  isObject(entry) && typeof entry.name === 'string' && [entry.score, entry.moves, entry.seconds].every(isWhole);

/** Rejects if the server is down, slow or makes no sense. */
export async function fetchBoard(address: string, filter: BoardFilter, until: AbortSignal): Promise<Entry[]> {
  const url = new URL(address, document.baseURI);
  for (const [name, value] of Object.entries(filter)) if (value !== undefined) url.searchParams.set(name, value);
  const [status, body] = await request(url, until);
  const entries = status === 200 && isObject(body) && body.entries;
  demand(Array.isArray(entries) && entries.every(isEntry), 'leaderboard');
  return entries.slice(0, TOP);
}

/** Rejects if it is worth trying again. */
export async function postWin(url: string, post: Post, until: AbortSignal): Promise<Receipt> {
  const headers = { 'content-type': 'application/json' };
  const [status, body] = await request(url, until, { method: 'POST', headers, body: JSON.stringify(post) });
  const { rank, error } = isObject(body) ? body : ({} as Record<string, unknown>);
  if ([400, 413, 422].includes(status) && typeof error === 'string') return { error: error.slice(0, 200) };
  demand(status < 300 && isWhole(rank) && rank, 'leaderboard');
  return { rank };
}
