import { demand, isObject, isWhole } from '../../engine/checks.js';
import type { Post } from './outbox.js';
import { request } from '../../shared/leaderboard-client/request.js';
import { entryOf, isSameWin, TOP_PLACES, type Entry, type EntryFilter } from './entries.js';

/** With these statuses the server says that it will never take the win. */
const FINAL_REFUSALS = [400, 413, 422];
/** The reference server lists no more than this. */
const MOST_PLACES = 100;

/** A rank, or why the server will never take this win. */
export type Receipt = { rank: number } | { error: string };

const isEntry = (entry: unknown): entry is Entry =>
  isObject(entry) && typeof entry.name === 'string' && [entry.score, entry.moves, entry.seconds].every(isWhole);

/** Rejects if the server is down, slow or makes no sense. */
export async function fetchEntries(
  address: string,
  { clean, day, ...filter }: EntryFilter & { limit?: number },
  signal: AbortSignal,
): Promise<Entry[]> {
  const url = new URL(address);
  for (const [name, value] of Object.entries({
    ...filter,
    from: day,
    to: day,
    best: 1,
    clean: clean ? 1 : undefined,
  })) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const { status, body } = await request(url, signal);
  const { entries } = body;
  demand(status === 200 && Array.isArray(entries) && entries.every(isEntry), 'leaderboard: not a list of entries');
  return entries.slice(0, filter.limit ?? TOP_PLACES);
}

/** The row of a win that was sent, or 0 if it has none: its name has a better win, or it lies too far down. */
export async function placeAmongBest(
  address: string,
  { name, record }: Post,
  filter: EntryFilter,
  signal: AbortSignal,
): Promise<number> {
  const entries = await fetchEntries(address, { ...filter, limit: MOST_PLACES }, signal);
  const win = entryOf(record, name);
  return entries.findIndex((entry) => isSameWin(entry, win)) + 1;
}

/** Rejects if it is worth trying again. */
export async function postWin(address: string, { name, record, day }: Post, signal: AbortSignal): Promise<Receipt> {
  const headers = { 'content-type': 'application/json' };
  const init = { method: 'POST', headers, body: JSON.stringify({ name, record, day }) };
  const { status, body, error } = await request(address, signal, init);
  const { rank } = body;
  if (FINAL_REFUSALS.includes(status) && error !== undefined) return { error };
  demand(status < 300 && isWhole(rank) && rank > 0, 'leaderboard: not a rank');
  return { rank };
}
