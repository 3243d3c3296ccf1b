import { memoize } from '../../engine/memoize.js';
import type { GameRecord } from '../../engine/types.js';
import type { Phrase } from '../../core/i18n/translator.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../../core/page/connection.js';
import { warn } from '../../core/page/warn.js';
import { wasPlayedBefore, type Result } from '../../core/storage/results/results.js';
import type { Store } from '../../core/storage/store.js';
import { BusyError } from '../../shared/leaderboard-client/request.js';
import { WIN_SENT } from '../../shared/leaderboard-client/win-sent.js';
import { erasePlayer, placeAmongBest, postWin, type Credentials, type Taken } from './client.js';
import { entryOf, type EntryFilter } from './entries.js';
import { Outbox, sharedAddress, watchDestination, type LeaderboardAttributes, type Post } from './outbox.js';
import type { Senders } from './senders.js';

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 600_000;

interface SentWin extends Taken {
  post: Post;
}

const outranks = (win: GameRecord, other: GameRecord): boolean =>
  win.variant === other.variant && win.suits === other.suits && entryOf(win).score > entryOf(other).score;

export interface OutboxSenderOptions {
  store(): Store;
  senders: Senders;
  resultOf(id: string): Result | undefined;
  /** The table in which the player is told their place. */
  tableOf(post: Post): EntryFilter;
  /** This is called again and again for a win that waits. */
  onWaiting(post: Post, status: Phrase): void;
  /** The server has taken the win, or refused it for good. */
  onAnswer(post: Post, status: Phrase): void;
}

/** Posts the outbox's wins one at a time, and keeps trying while the shared leaderboard does not answer. */
export class OutboxSender {
  readonly #host: HostElement & LeaderboardAttributes;
  readonly #options: OutboxSenderOptions;
  readonly #outboxOf = memoize((store: Store) => new Outbox(store));
  /** How often each record has been posted with no answer. */
  readonly #failures = new Map<string, number>();
  /** The player was told that these could not be stored. */
  #unstored: Post[] = [];
  #requests = new AbortController();
  /** The latest post, for as long as wins are being sent. */
  #posting?: Promise<unknown>;
  #isErasing = false;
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

  /** Erases the player from the server, and drops their waiting wins. Gives how many it had, or nothing if they must sign in. */
  async erase(): Promise<number | undefined> {
    const { senders } = this.#options;
    const [address, outbox, credentials] = [sharedAddress(this.#host), this.#outbox, senders.credentials];
    if (!address || !credentials) return undefined;
    const waiting = outbox.waitingFor(address).filter(({ sub }) => sub === senders.account?.sub);
    // A win that arrived after the erasure would put the player back.
    this.#isErasing = true;
    try {
      await this.#posting;
      const removed = await erasePlayer(address, credentials, this.#requests.signal);
      if (removed === undefined) return undefined;
      for (const { record } of waiting) outbox.remove(record.id);
      this.#host.ownerDocument.dispatchEvent(new Event(WIN_SENT));
      return removed;
    } finally {
      this.#isErasing = false;
      this.sendSoon();
    }
  }

  /** The server knows a record by its id, so a win that is sent twice still makes one row. */
  async #sendWaiting(): Promise<void> {
    const address = sharedAddress(this.#host);
    if (!address || this.#posting || this.#isErasing) return;
    clearTimeout(this.#retryTimer);
    const busyMs = this.#busy?.address === address ? this.#busy.until - performance.now() : 0;
    if (busyMs > 0) return this.#retryAfter(address, busyMs);

    const outbox = this.#outbox;
    const sent: SentWin[] = [];
    const isCurrent = (): boolean => address === sharedAddress(this.#host) && outbox === this.#outbox;
    try {
      while (isCurrent() && !this.#isErasing) {
        const next = this.#nextPost(outbox, address);
        if (!next) break;
        const posted = this.#post(address, outbox, ...next);
        this.#posting = posted.catch(() => undefined);
        const win = await posted;
        if (win) sent.push(win);
      }
      if (isCurrent() && !this.#isErasing) this.#reportWaiting(address);
    } catch (error) {
      const askedMs = error instanceof BusyError ? error.waitMs : 0;
      this.#busy = { address, until: performance.now() + askedMs };
      this.#retryAfter(address, Math.max(askedMs, this.#retryMs));
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.#posting = undefined;
    // The host may have changed `leaderboard` or `storage` meanwhile.
    if (!isCurrent()) this.sendSoon();
    await this.#tellPlaces(address, sent);
  }

  /** Wins take turns, so that one on which the server always fails holds up no other. */
  #nextPost(outbox: Outbox, address: string): [Post, Credentials] | undefined {
    const failures = ({ record }: Post): number => this.#failures.get(record.id) ?? 0;
    for (const post of outbox.waitingFor(address).sort((a, b) => failures(a) - failures(b))) {
      const credentials = this.#options.senders.credentialsFor(post);
      if (credentials) return [post, credentials];
    }
  }

  /** Gives nothing if the win was refused, or must wait for a token. */
  async #post(address: string, outbox: Outbox, post: Post, credentials: Credentials): Promise<SentWin | undefined> {
    const { senders, resultOf, onAnswer } = this.#options;
    const { notes } = senders;
    const { id } = post.record;
    const sub = credentials.token && senders.account?.sub;
    // A guest's win stays with the first account that it is sent for.
    if (sub && !post.sub) outbox.add(address, { ...post, sub });
    this.#failures.set(id, (this.#failures.get(id) ?? 0) + 1);
    const repeat = wasPlayedBefore(resultOf(id) ?? {}) || undefined;
    const receipt = await postWin(address, post, { ...credentials, repeat }, this.#requests.signal);
    this.#failures.delete(id);
    this.#retryMs = FIRST_RETRY_MS;
    if ('unauthorised' in receipt) {
      if (credentials.token) warn(`player-token: the leaderboard refused it (${receipt.unauthorised}).`);
      return void senders.noteUnauthorised(post, credentials);
    }
    outbox.remove(id);
    if ('error' in receipt) {
      notes?.note('refusals', id, receipt.error);
      return void onAnswer(post, ['sendRefused', receipt]);
    }
    if (receipt.player) notes?.note('players', sub ?? '', receipt.player);
    this.#host.ownerDocument.dispatchEvent(new Event(WIN_SENT));
    return { post, ...receipt };
  }

  /** Each win may push the others down, so their places are asked for once all have arrived. */
  async #tellPlaces(address: string, sent: SentWin[]): Promise<void> {
    for (const [at, win] of sent.entries()) {
      const ahead = sent.slice(at + 1).filter((later) => outranks(later.post.record, win.post.record)).length;
      this.#options.onAnswer(win.post, await this.#placeOf(address, { ...win, rank: win.rank + ahead }));
    }
  }

  async #placeOf(address: string, win: SentWin): Promise<Phrase> {
    const { post, rank, missedDay } = win;
    if (missedDay) return ['missedDay'];
    const table = this.#options.tableOf(post);
    // The rank is among all wins, while the table shows only each player's best.
    const place =
      rank === 1 ? 1 : await placeAmongBest(address, post, win, table, this.#requests.signal).catch(() => 0);
    return place ? ['place', { n: place }] : ['placeOfAll', { n: rank }];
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
    const { senders, onWaiting } = this.#options;
    this.#unstored = [];
    for (const post of this.#outbox.waitingFor(address)) {
      if (senders.isAnothers(post)) continue;
      if (!senders.credentialsFor(post)) {
        onWaiting(post, [senders.isUnclaimed(post) ? 'isItYours' : 'signInToSend']);
      } else if (this.#outbox.isStored(post.record.id)) {
        onWaiting(post, ['sendLater']);
      } else {
        this.#unstored.push(post);
        onWaiting(post, ['keepPageOpen']);
      }
    }
  }

  /** The store tries its failed writes again by itself, and the host then renders. */
  #reportStored(): void {
    const stored = this.#unstored.filter(({ record }) => this.#outbox.isStored(record.id));
    this.#unstored = this.#unstored.filter((post) => !stored.includes(post));
    for (const post of stored) this.#options.onWaiting(post, ['sendLater']);
  }
}
