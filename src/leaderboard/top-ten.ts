import { whenRemoved, type HostElement } from '../page/connection.js';
import type { Result } from '../storage/results.js';
import { fetchEntries, sharedAddress, type LeaderboardAttributes } from './client.js';
import { localEntries, TOP_PLACES, type Entry, type EntryFilter } from './entries.js';

/** A leaderboard as a dialog shows it. */
export interface Ranking {
  filter: EntryFilter;
  /** These are missing while they load. */
  entries?: Entry[];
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

  async show(filter: EntryFilter): Promise<void> {
    const address = sharedAddress(this.#host);
    if (!address) return this.#set({ filter, entries: this.#localTopTen(filter) });
    const loading = { filter };
    this.#set(loading);
    const entries = await fetchEntries(address, filter, this.#requests.signal).catch(() => undefined);
    if (this.#ranking !== loading) return;
    this.#set({ filter, entries: entries ?? this.#localTopTen(filter), serverDown: !entries });
  }

  /** Loads the top ten again, if one is on show. */
  refresh(): void {
    if (this.#ranking) void this.show(this.#ranking.filter);
  }

  hide(): void {
    this.#set(undefined);
  }

  #localTopTen(filter: EntryFilter): Entry[] {
    return localEntries(this.#results(), filter).slice(0, TOP_PLACES);
  }

  #set(ranking: Ranking | undefined): void {
    this.#ranking = ranking;
    this.#host.requestUpdate();
  }
}
