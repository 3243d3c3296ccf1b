import { demand, isObject, isWhole } from '../../engine/checks.js';
import type { Post } from './outbox.js';
import { request, type Reply } from '../../shared/leaderboard-client/request.js';
import { entryOf, isSameWin, TOP_PLACES, type Entry, type EntryFilter } from './entries.js';

/** With these statuses the server says that it will never take the win. */
const FINAL_REFUSALS = [400, 413, 422];
const UNAUTHORISED = 401;
/** The reference server lists no more than this. */
const MOST_PLACES = 100;

/** A guest has a key, unless nothing is stored, and a player who is signed in has a token. */
export interface Credentials {
  key?: string;
  token?: string;
}

/** What the server says of a win that it has stored. */
export interface Taken {
  rank: number;
  player?: string;
  /** It is of a daily deal, and came too early or too late for that day. */
  missedDay: boolean;
}

/** The server has taken the win, will never take it, or wants a token that it can trust. */
export type Receipt = Taken | { error: string } | { unauthorised: string };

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

/** The row of a win that was sent, or 0 if it has none: its player has a better win, or it lies too far down. */
export async function placeAmongBest(
  address: string,
  { record }: Post,
  { player }: Taken,
  filter: EntryFilter,
  signal: AbortSignal,
): Promise<number> {
  const entries = await fetchEntries(address, { ...filter, limit: MOST_PLACES }, signal);
  const win = entryOf(record);
  return entries.findIndex((entry) => entry.player === player && isSameWin(entry, win)) + 1;
}

const send = (method: string, address: string, body: object, signal: AbortSignal): Promise<Reply> =>
  request(address, signal, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

/** Rejects if it is worth trying again. */
export async function postWin(
  address: string,
  { name, record, day }: Post,
  more: Credentials & { repeat?: true },
  signal: AbortSignal,
): Promise<Receipt> {
  const { status, body, error } = await send('POST', address, { name, record, day, ...more }, signal);
  const { rank, player } = body;
  if (status === UNAUTHORISED && error !== undefined) return { unauthorised: error };
  if (FINAL_REFUSALS.includes(status) && error !== undefined) return { error };
  demand(status < 300 && isWhole(rank) && rank > 0, 'leaderboard: not a rank');
  return { rank, player: typeof player === 'string' ? player : undefined, missedDay: !!day && body.day === null };
}

/** Gives how many wins were erased, or nothing if the player must sign in first. Rejects if the server did not erase them. */
export async function erasePlayer(
  address: string,
  credentials: Credentials,
  signal: AbortSignal,
): Promise<number | undefined> {
  const { status, body } = await send('DELETE', address, credentials, signal);
  if (status === UNAUTHORISED) return undefined;
  demand(status === 200 && isWhole(body.removed), 'leaderboard: not a count');
  return body.removed;
}
