import type { GameRecord } from '../../src/engine/types.js';
import type { AdminEntry, AdminTotal } from '../types.js';

/** A win, or a player's total. */
export type Row = AdminEntry | AdminTotal;

export const isWin = (row: Row): row is AdminEntry => 'id' in row;

export const messageOf = (error: unknown): string => (error as Error).message;

const WRONG_TOKEN = 'That is not this server’s admin token.';
/** Erasing a player rewrites the database's files. */
const TIMEOUT_MS = 90_000;

/** The moderator's routes. The token is kept only here, since other pages of the site could read it from storage. */
export class Api {
  readonly #token: string;

  constructor(token: string) {
    this.#token = token;
  }

  async boards(): Promise<string[]> {
    return (await (await this.#ask('boards')).json()).boards;
  }

  async rows(query: URLSearchParams): Promise<Row[]> {
    return (await (await this.#ask(`scores?${query}`)).json()).entries;
  }

  async record(id: number): Promise<GameRecord | null> {
    return (await (await this.#ask(`scores/${id}`)).json()).record;
  }

  async standingsFile(query: URLSearchParams): Promise<Blob> {
    return (await this.#ask(`standings.csv?${query}`)).blob();
  }

  removeWin(id: number): Promise<unknown> {
    return this.#ask(`scores/${id}`, 'DELETE');
  }

  erase(player: string): Promise<unknown> {
    return this.#ask(`players/${player}`, 'DELETE');
  }

  /** A name of null takes back the one that a moderator set. */
  change(player: string, changes: { name?: string | null; banned?: boolean }): Promise<unknown> {
    return this.#ask(`players/${player}`, 'PATCH', changes);
  }

  /** Rejects with a sentence for the moderator. */
  async #ask(path: string, method = 'GET', body?: object): Promise<Response> {
    // No other text can be sent in a header.
    if (!/^[ -~]+$/.test(this.#token)) throw new Error(WRONG_TOKEN);
    const response = await fetch(`admin/${path}`, {
      method,
      headers: { Authorization: `Bearer ${this.#token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => Promise.reject(new Error('The server is not answering.')));
    if (response.ok) return response;
    if (response.status === 401) throw new Error(WRONG_TOKEN);
    const { error = `error ${response.status}` } = await response.json().catch(() => ({}));
    throw new Error(`The server says: ${error}.`);
  }
}
