import { whenRemoved, type HostElement } from '../../core/page/connection.js';
import type { Result } from '../../core/storage/results/results.js';
import { sharedAddress, type LeaderboardAttributes } from './outbox.js';
import { fetchEntries } from './client.js';
import { localTopTen, withOwnIds, type Entry, type EntryFilter } from './entries.js';

/** A leaderboard as a dialog shows it. */
export interface Ranking {
  filter: EntryFilter;
  /** These are missing while they load. */
  entries?: Entry[];
  isShared?: boolean;
  /** The shared leaderboard did not answer, so the entries are the local ones. */
  serverDown?: boolean;
}

interface TopTenOptions {
  results(): readonly Result[];
  publicId(): string | undefined;
}

/** Several players may share a browser. A table that is kept there tells them apart by name. */
const hasRivals = ({ entries = [], isShared }: Ranking): boolean =>
  new Set(entries.flatMap(({ player, name }) => player || name || [])).size > 1 ||
  (!!isShared && entries.some(({ id }) => id === undefined));

/** Loads the top ten that a dialog shows, from the shared leaderboard or else from the player's own wins. */
export class TopTen {
  readonly #host: HostElement & LeaderboardAttributes;
  readonly #results: () => readonly Result[];
  readonly #publicId: () => string | undefined;
  #ranking?: Ranking;
  #hasRivals = false;
  #requests = new AbortController();

  constructor(host: HostElement & LeaderboardAttributes, { results, publicId }: TopTenOptions) {
    this.#host = host;
    this.#results = results;
    this.#publicId = publicId;
    whenRemoved(host, () => {
      this.#requests.abort();
      this.#requests = new AbortController();
    });
  }

  get ranking(): Ranking | undefined {
    return this.#ranking;
  }

  /** Whether anyone but the player has been on show. It stays so when a filter hides them. */
  get hasRivals(): boolean {
    return this.#hasRivals;
  }

  /** The row to mark: that of the game on the table, or else, among other players' rows, the player's best. */
  ownEntry(gameId: string | undefined): Entry | undefined {
    const own = this.#ranking?.entries?.filter(({ id }) => id !== undefined) ?? [];
    return own.find(({ id }) => id === gameId) ?? (this.#ranking?.isShared ? own[0] : undefined);
  }

  /** The place of one of the player's wins in the leaderboard on show, or 0 if it has no row there. */
  placeOf(id: string): number {
    const { entries = [], serverDown } = this.#ranking ?? {};
    return serverDown ? 0 : entries.findIndex((entry) => entry.id === id) + 1;
  }

  show(filter: EntryFilter): Promise<void> {
    return this.#load({ filter });
  }

  /** Loads the top ten again, if one is on show. Its rows stay until the new ones are there. */
  refresh(): void {
    if (!this.#ranking) return;
    const { filter, entries, serverDown } = this.#ranking;
    void this.#load({ ...this.#ranking, entries: serverDown ? localTopTen(this.#results(), filter) : entries });
  }

  hide(): void {
    this.#set(undefined);
  }

  async #load(meanwhile: Ranking): Promise<void> {
    const { filter } = meanwhile;
    const address = sharedAddress(this.#host);
    if (!address) return this.#set({ filter, entries: localTopTen(this.#results(), filter) });
    this.#set(meanwhile);
    const entries = await fetchEntries(address, filter, this.#requests.signal).catch(() => undefined);
    if (this.#ranking !== meanwhile) return;
    if (!entries) return this.#set({ filter, entries: localTopTen(this.#results(), filter), serverDown: true });
    this.#set({ filter, entries: withOwnIds(entries, this.#results(), filter, this.#publicId()), isShared: true });
  }

  #set(ranking: Ranking | undefined): void {
    this.#ranking = ranking;
    this.#hasRivals = !!ranking && (this.#hasRivals || hasRivals(ranking));
    this.#host.requestUpdate();
  }
}
