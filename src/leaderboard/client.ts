import { demand, isObject, isWhole } from '../engine/checks.js';
import type { GameRecord } from '../engine/types.js';
import { TOP_PLACES, type Entry, type EntryFilter } from './entries.js';

const TIMEOUT_MS = 8000;
/** With these statuses the server says that it will never take the win. */
const FINAL_REFUSALS = [400, 413, 422];
const MAX_ERROR_LENGTH = 200;

/** The attributes that decide whether there is a shared leaderboard, and where. */
export interface LeaderboardAttributes {
  readonly leaderboard: string | null;
  readonly scoring: string;
  readonly baseURI: string;
}

export interface Post {
  name: string;
  record: GameRecord;
}

/** A rank, or why the server will never take this win. */
export type Receipt = { rank: number } | { error: string };

/** The address is given in full, because a win that waits may be sent from another page of the site. */
export function sharedAddress({ leaderboard, scoring, baseURI }: LeaderboardAttributes): string | undefined {
  if (!leaderboard || scoring === 'none') return undefined;
  return URL.canParse(leaderboard, baseURI) ? new URL(leaderboard, baseURI).href : leaderboard;
}

async function request(
  url: URL | string,
  signal: AbortSignal,
  init?: RequestInit,
): Promise<{ status: number; body: Record<string, unknown> }> {
  const response = await fetch(url, { ...init, signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]) });
  const body: unknown = await response.json();
  return { status: response.status, body: isObject(body) ? body : {} };
}

const isEntry = (entry: unknown): entry is Entry =>
  isObject(entry) && typeof entry.name === 'string' && [entry.score, entry.moves, entry.seconds].every(isWhole);

/** Rejects if the server is down, slow or makes no sense. */
export async function fetchEntries(address: string, filter: EntryFilter, signal: AbortSignal): Promise<Entry[]> {
  const url = new URL(address);
  for (const [name, value] of Object.entries(filter)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  const { status, body } = await request(url, signal);
  const { entries } = body;
  demand(status === 200 && Array.isArray(entries) && entries.every(isEntry), 'leaderboard: not a list of entries');
  return entries.slice(0, TOP_PLACES);
}

/** Rejects if it is worth trying again. */
export async function postWin(address: string, post: Post, signal: AbortSignal): Promise<Receipt> {
  const headers = { 'content-type': 'application/json' };
  const { status, body } = await request(address, signal, { method: 'POST', headers, body: JSON.stringify(post) });
  const { rank, error } = body;
  if (FINAL_REFUSALS.includes(status) && typeof error === 'string') return { error: error.slice(0, MAX_ERROR_LENGTH) };
  demand(status < 300 && isWhole(rank) && rank > 0, 'leaderboard: not a rank');
  return { rank };
}
