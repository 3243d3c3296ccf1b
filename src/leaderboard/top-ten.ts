import { whenRemoved, type HostElement } from '../page/connection.js';
import type { Result } from '../storage/results.js';
import { fetchEntries, sharedAddress, type LeaderboardAttributes } from './client.js';
import { findOwnEntry, isClean, localEntries, TOP_PLACES, type Entry, type EntryFilter } from './entries.js';

/** A leaderboard as a dialog shows it. */
export interface Ranking {
  filter: EntryFilter;
  /** These are missing while they load. */
  entries?: Entry[];
  isShared?: boolean;
  /** The server is too old to know which wins are clean. */
  cannotFilter?: boolean;
  /** The shared leaderboard did not answer, so the entries are the local ones. */
  serverDown?: boolean;
}

/** Loads the top ten that a dialog shows, from the shared leaderboard or else from the player's own wins. */
export class TopTen {
  readonly #host: HostElement & LeaderboardAttributes;
  readonly #results: () => readonly Result[];
  #ranking?: Ranking;
  #requests = new AbortController();

  constructor(host: HostElement & LeaderboardAttributes, { results }: { results(): readonly Result[] }) {
    this.#host = host;
    this.#results = results;
    whenRemoved(host, () => {
      this.#requests.abort();
      this.#requests = new AbortController();
    });
  }

  get ranking(): Ranking | undefined {
    return this.#ranking;
  }

  /** The row to mark as the player's. In the local table, where all are, it is that of the game on the table. */
  ownEntry(gameId: string | undefined): Entry | undefined {
    if (!this.#ranking?.entries) return undefined;
    const { filter, entries, isShared } = this.#ranking;
    if (!isShared) return entries.find(({ id }) => id === gameId);
    return findOwnEntry(entries, localEntries(this.#results(), filter), gameId);
  }

  show(filter: EntryFilter): Promise<void> {
    return this.#load({ filter });
  }

  /** Loads the top ten again, if one is on show. Its rows stay until the new ones are there. */
  refresh(): void {
    if (this.#ranking) void this.#load({ ...this.#ranking });
  }

  hide(): void {
    this.#set(undefined);
  }

  async #load(meanwhile: Ranking): Promise<void> {
    const { filter } = meanwhile;
    const address = sharedAddress(this.#host);
    if (!address) return this.#set({ filter, entries: this.#localTopTen(filter) });
    this.#set(meanwhile);
    const entries = await fetchEntries(address, filter, this.#requests.signal).catch(() => undefined);
    if (this.#ranking !== meanwhile) return;
    if (!entries) return this.#set({ filter, entries: this.#localTopTen(filter), serverDown: true });
    const cannotFilter = filter.clean && !entries.every(isClean);
    this.#set({ filter, entries: cannotFilter ? [] : entries, isShared: true, cannotFilter });
  }

  #localTopTen(filter: EntryFilter): Entry[] {
    return localEntries(this.#results(), filter).slice(0, TOP_PLACES);
  }

  #set(ranking: Ranking | undefined): void {
    this.#ranking = ranking;
    this.#host.requestUpdate();
  }
}
