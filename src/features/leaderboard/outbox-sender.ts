import { memoize } from '../../engine/memoize.js';
import type { GameRecord } from '../../engine/types.js';
import type { Phrase } from '../../core/i18n/translator.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../../core/page/connection.js';
import type { Result } from '../../core/storage/results/results.js';
import type { Store } from '../../core/storage/store.js';
import { BusyError } from '../../shared/leaderboard-client/request.js';
import { WIN_SENT } from '../../shared/leaderboard-client/win-sent.js';
import { placeAmongBest, postWin } from './client.js';
import { entryOf, recordToSend, type EntryFilter } from './entries.js';
import { Outbox, sharedAddress, watchDestination, type LeaderboardAttributes, type Post } from './outbox.js';

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 600_000;

interface SentWin {
  post: Post;
  rank: number;
}

const outranks = (win: GameRecord, other: GameRecord): boolean =>
  win.variant === other.variant && win.suits === other.suits && entryOf(win).score > entryOf(other).score;

export interface OutboxSenderOptions {
  store(): Store;
  resultOf(id: string): Result | undefined;
  /** The table in which the player is told their place. */
  tableOf(post: Post): EntryFilter;
  /** This is called again and again for a win that waits. */
  onWaiting(record: GameRecord, status: Phrase): void;
  /** The server has taken the win, or refused it for good. */
  onAnswer(record: GameRecord, status: Phrase): void;
}

/** Posts the outbox's wins one at a time, and keeps trying while the shared leaderboard does not answer. */
export class OutboxSender {
  readonly #host: HostElement & LeaderboardAttributes;
  readonly #options: OutboxSenderOptions;
  readonly #outboxOf = memoize((store: Store) => new Outbox(store));
  /** How often each record has been posted with no answer. */
  readonly #failures = new Map<string, number>();
  /** The player was told that these could not be stored. */
  #unstored: GameRecord[] = [];
  #requests = new AbortController();
  #sending = false;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;
  /** This server has asked to be left alone until then. */
  #busy?: { address: string; until: number };

  constructor(host: HostElement & LeaderboardAttributes, options: OutboxSenderOptions) {
    this.#host = host;
    this.#options = options;
    host.addController({ hostUpdate: () => this.#reportStored() });
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('online', () => void this.#sendWaiting(), { signal });
      signal.addEventListener('abort', () => clearTimeout(this.#retryTimer));
    });
    watchDestination(host, options.store, () => this.sendSoon());
    whenRemoved(host, () => {
      this.#requests.abort();
      this.#requests = new AbortController();
    });
  }

  get #outbox(): Outbox {
    return this.#outboxOf(this.#options.store());
  }

  send(address: string, post: Post): void {
    this.#outbox.add(address, post);
    void this.#sendWaiting();
  }

  /** Waits a microtask, so that attributes that change together are read together. */
  sendSoon(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) void this.#sendWaiting();
    });
  }

  /** The server knows a record by its id, so a win that is sent twice still makes one row. */
  async #sendWaiting(): Promise<void> {
    const address = sharedAddress(this.#host);
    if (!address || this.#sending) return;
    clearTimeout(this.#retryTimer);
    const busyMs = this.#busy?.address === address ? this.#busy.until - performance.now() : 0;
    if (busyMs > 0) return this.#retryAfter(address, busyMs);

    const outbox = this.#outbox;
    const sent: SentWin[] = [];
    this.#sending = true;
    try {
      while (address === sharedAddress(this.#host)) {
        const post = this.#nextPost(outbox, address);
        if (!post) break;
        const rank = await this.#post(address, post, outbox);
        if (rank) sent.push({ post, rank });
      }
    } catch (error) {
      const askedMs = error instanceof BusyError ? error.waitMs : 0;
      this.#busy = { address, until: performance.now() + askedMs };
      this.#retryAfter(address, Math.max(askedMs, this.#retryMs));
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.#sending = false;
    // The host may have changed `leaderboard` or `storage` meanwhile.
    if (address !== sharedAddress(this.#host) || outbox !== this.#outbox) this.sendSoon();
    await this.#tellPlaces(address, sent);
  }

  /** Wins take turns, so that one on which the server always fails holds up no other. */
  #nextPost(outbox: Outbox, address: string): Post | undefined {
    const failures = ({ record }: Post): number => this.#failures.get(record.id) ?? 0;
    return outbox.waitingFor(address).sort((a, b) => failures(a) - failures(b))[0];
  }

  /** Gives the win's rank as it arrived, unless it was refused. */
  async #post(address: string, post: Post, outbox: Outbox): Promise<number | undefined> {
    const { record } = post;
    const { signal } = this.#requests;
    this.#failures.set(record.id, (this.#failures.get(record.id) ?? 0) + 1);
    const sent = { ...post, record: recordToSend(record, this.#options.resultOf(record.id)) };
    const receipt = await postWin(address, sent, signal);
    outbox.remove(record.id);
    this.#failures.delete(record.id);
    this.#retryMs = FIRST_RETRY_MS;
    if ('error' in receipt) return void this.#options.onAnswer(record, ['sendRefused', receipt]);
    this.#host.ownerDocument.dispatchEvent(new Event(WIN_SENT));
    return receipt.rank;
  }

  /** Each win may push the others down, so their places are asked for once all have arrived. */
  async #tellPlaces(address: string, sent: SentWin[]): Promise<void> {
    const { signal } = this.#requests;
    for (const [at, { post, rank: onArrival }] of sent.entries()) {
      const rank = onArrival + sent.slice(at + 1).filter((later) => outranks(later.post.record, post.record)).length;
      // The rank is among all wins, while the table shows only each name's best.
      const place =
        rank === 1 ? 1 : await placeAmongBest(address, post, this.#options.tableOf(post), signal).catch(() => 0);
      this.#options.onAnswer(post.record, place ? ['place', { n: place }] : ['placeOfAll', { n: rank }]);
    }
  }

  #retryAfter(address: string, ms: number): void {
    this.#options.store().retry();
    this.#reportWaiting(address);
    if (!this.#host.isConnected) return;
    this.#retryTimer = setTimeout(() => {
      this.#busy = undefined;
      void this.#sendWaiting();
    }, ms);
  }

  #reportWaiting(address: string): void {
    const records = this.#outbox.waitingFor(address).map(({ record }) => record);
    this.#unstored = records.filter(({ id }) => !this.#outbox.isStored(id));
    for (const record of records) {
      this.#options.onWaiting(record, [this.#unstored.includes(record) ? 'keepPageOpen' : 'sendLater']);
    }
  }

  /** The store tries its failed writes again by itself, and the host then renders. */
  #reportStored(): void {
    const stored = this.#unstored.filter(({ id }) => this.#outbox.isStored(id));
    this.#unstored = this.#unstored.filter((record) => !stored.includes(record));
    for (const record of stored) this.#options.onWaiting(record, ['sendLater']);
  }
}
