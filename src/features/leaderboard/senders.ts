import type { WidgetStorage } from '../../core/storage/widget-storage.js';
import { accountOf, type Account } from './account.js';
import type { Credentials } from './client.js';
import { sharedAddress, type LeaderboardAttributes, type Post } from './outbox.js';
import { ServerNotes } from './server-notes.js';

/** Whoever signs in this soon after a guest's win is taken for its winner. Anyone later is asked. */
const SAME_SITTING_MS = 600_000;

/**
 * Decides as whom a win may be sent. An account's win goes only with that account's token. A guest's goes with the
 * guest's key, and with a token only once the server has said that it takes no guests.
 */
export class Senders {
  readonly #host: LeaderboardAttributes;
  readonly #storage: WidgetStorage;
  /** The ids of the guests' wins that the server would not take from a guest. */
  readonly #turnedAway = new Set<string>();
  #refusedToken?: string;

  constructor(host: LeaderboardAttributes, storage: WidgetStorage) {
    this.#host = host;
    this.#storage = storage;
  }

  get account(): Account | undefined {
    return accountOf(this.#host.playerToken);
  }

  /** Those of the server that the page names now. */
  get notes(): ServerNotes | undefined {
    const address = sharedAddress(this.#host);
    return address ? new ServerNotes(this.#storage.profile.store, address) : undefined;
  }

  /** The id under which the server lists the player, once it has taken a win of theirs. With no key, each name has another. */
  get publicId(): string | undefined {
    return this.credentials && this.notes?.playerOf(this.account?.sub);
  }

  /** What proves who is playing now. A guest who has sent nothing has no proof. */
  get credentials(): Credentials | undefined {
    const token = this.#host.playerToken;
    if (token) return { token };
    const key = this.notes?.key;
    return key ? { key } : undefined;
  }

  /** Gives nothing while the win must wait for its player to sign in, or to say that it is theirs. */
  credentialsFor(post: Post): Credentials | undefined {
    if (!post.sub && !this.#turnedAway.has(post.record.id)) return { key: this.notes?.keyToSend() };
    const token = this.#host.playerToken;
    const mustWait = token === this.#refusedToken || this.isAnothers(post) || this.isUnclaimed(post);
    return token && !mustWait ? { token } : undefined;
  }

  /** Whether someone other than its winner is signed in. */
  isAnothers({ sub, notSub }: Post): boolean {
    const here = this.account?.sub;
    return !!this.#host.playerToken && (sub ? sub !== here : !!notSub && notSub === here);
  }

  /** Whether it is a guest's win that may or may not be that of the player who has signed in. */
  isUnclaimed({ sub, record }: Post): boolean {
    const wonAt = this.#storage.profile.results.get(record.id)?.at ?? 0;
    return !sub && !!this.account && Date.now() - wonAt > SAME_SITTING_MS;
  }

  noteUnauthorised({ record }: Post, { token }: Credentials): void {
    if (token) this.#refusedToken = token;
    else this.#turnedAway.add(record.id);
  }
}
