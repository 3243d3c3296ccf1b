import { memoize } from '../engine/memoize.js';
import type { Rules } from '../engine/variants.js';
import type { Game } from '../game/game.js';
import type { Session } from '../game/session.js';
import type { Phrase } from '../i18n/translator.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { SaveSlots } from '../storage/save-slots.js';
import type { Store } from '../storage/store.js';
import { postWin, sharedAddress, type LeaderboardAttributes, type Post } from './client.js';
import { localEntries, TOP_PLACES } from './entries.js';
import { Outbox } from './outbox.js';
import type { TopTen } from './top-ten.js';

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 600_000;

type SenderHost = HostElement & LeaderboardAttributes & { readonly player: string | null };

/** The win on the table, on its way to a leaderboard. */
export interface RankedWin {
  game: Game;
  /** The player has still to give a name, or to decline. */
  needsName?: boolean;
  /** The shared leaderboard gave it this place. */
  rank?: number;
  status?: Phrase;
}

export interface WinSenderOptions {
  session: Session;
  slots: SaveSlots;
  topTen: TopTen;
  /** Tells the player what became of a win, which may be an earlier one than that on the table. */
  report(status: Phrase, isOnTable: boolean): void;
}

/** Puts each counted win on the leaderboard, and keeps trying while a shared one does not answer. */
export class WinSender {
  readonly #host: SenderHost;
  readonly #options: WinSenderOptions;
  readonly #outboxOf = memoize((store: Store) => new Outbox(store));
  #win?: RankedWin;
  #requests = new AbortController();
  #sending = false;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;

  constructor(host: SenderHost, options: WinSenderOptions) {
    this.#host = host;
    this.#options = options;
    options.session.onTableChange((change, game) => {
      if (change.kind === 'start') this.#win = undefined;
      if (change.kind === 'play' && change.counted && host.scoring !== 'none') this.#enter(game);
    });
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('online', () => void this.#sendWaiting(), { signal });
      signal.addEventListener('abort', () => clearTimeout(this.#retryTimer));
      this.sendWaitingSoon();
    });
    whenRemoved(host, () => {
      this.#requests.abort();
      this.#requests = new AbortController();
    });
  }

  get win(): RankedWin | undefined {
    return this.#win;
  }

  get #outbox(): Outbox {
    return this.#outboxOf(this.#options.slots.profile.store);
  }

  /** Sends the win on the table under this name. */
  send(name: string): void {
    const win = this.#win;
    const address = sharedAddress(this.#host);
    if (!win?.needsName || !address) return this.decline();
    this.#update({ needsName: false, status: ['sending'] });
    this.#outbox.add(address, { name, record: win.game.record });
    void this.#sendWaiting();
  }

  decline(): void {
    this.#update({ needsName: false });
  }

  /** Waits a microtask, so that attributes that change together are read together. */
  sendWaitingSoon(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) void this.#sendWaiting();
    });
  }

  #enter(game: Game): void {
    const { player } = this.#host;
    if (sharedAddress(this.#host)) {
      this.#win = { game, needsName: true };
      if (player) this.send(player);
      return;
    }
    const { variant, suits } = game.origin as Rules;
    const entries = localEntries(this.#options.slots.profile.results.all, { variant, suits }).slice(0, TOP_PLACES);
    const place = entries.findIndex(({ id }) => id === game.id) + 1;
    this.#win = { game, status: place ? ['place', { n: place }] : undefined };
  }

  /** The server knows a record by its id, so a win that is sent twice still makes one row. */
  async #sendWaiting(): Promise<void> {
    const address = sharedAddress(this.#host);
    if (!address || this.#sending) return;
    const outbox = this.#outbox;
    clearTimeout(this.#retryTimer);
    this.#sending = true;
    try {
      while (address === sharedAddress(this.#host)) {
        const post = outbox.nextFor(address);
        if (!post) break;
        await this.#post(address, post, outbox);
      }
    } catch {
      this.#retryLater();
    }
    this.#sending = false;
    // The host may have changed `leaderboard` or `storage` meanwhile.
    if (address !== sharedAddress(this.#host) || outbox !== this.#outbox) this.sendWaitingSoon();
  }

  async #post(address: string, post: Post, outbox: Outbox): Promise<void> {
    const { id } = post.record;
    const receipt = await postWin(address, post, this.#requests.signal);
    outbox.remove(id);
    this.#retryMs = FIRST_RETRY_MS;
    if ('rank' in receipt) this.#report(id, ['place', { n: receipt.rank }], receipt.rank);
    else this.#report(id, ['sendRefused', receipt]);
    this.#options.topTen.refresh();
  }

  #retryLater(): void {
    if (this.#win?.status?.[0] === 'sending') this.#report(this.#win.game.id, ['sendLater']);
    if (this.#host.isConnected) this.#retryTimer = setTimeout(() => void this.#sendWaiting(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #report(recordId: string, status: Phrase, rank?: number): void {
    const isOnTable = this.#win?.game.id === recordId;
    if (isOnTable) this.#update({ status, rank });
    this.#options.report(status, isOnTable);
  }

  #update(change: Partial<RankedWin>): void {
    this.#win &&= { ...this.#win, ...change };
    this.#host.requestUpdate();
  }
}
