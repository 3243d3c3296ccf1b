import type { Store } from '../../core/storage/store.js';
import { accountOf, type Account } from './account.js';
import type { Credentials } from './client.js';
import { sharedAddress, type LeaderboardAttributes, type Post } from './outbox.js';
import { ServerNotes } from './server-notes.js';

/**
 * Decides as whom a win may be sent. An account's win goes only with that account's token. A guest's goes with the
 * guest's key, and with a token only once the server has said that it takes no guests.
 */
export class Senders {
  readonly #host: LeaderboardAttributes;
  readonly #store: () => Store;
  /** The ids of the guests' wins that the server would not take from a guest. */
  readonly #turnedAway = new Set<string>();
  #refusedToken?: string;

  constructor(host: LeaderboardAttributes, store: () => Store) {
    this.#host = host;
    this.#store = store;
  }

  get account(): Account | undefined {
    return accountOf(this.#host.playerToken);
  }

  /** Those of the server that the page names now. */
  get notes(): ServerNotes | undefined {
    const address = sharedAddress(this.#host);
    return address ? new ServerNotes(this.#store(), address) : undefined;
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

  /** Gives nothing while the win must wait for its player to sign in. */
  credentialsFor(post: Post): Credentials | undefined {
    if (!post.sub && !this.#turnedAway.has(post.record.id)) return { key: this.notes?.keyToSend() };
    const token = this.#host.playerToken;
    return token && token !== this.#refusedToken && !this.isAnothers(post) ? { token } : undefined;
  }

  /** Whether someone other than its winner is signed in. */
  isAnothers({ sub }: Post): boolean {
    return !!sub && !!this.#host.playerToken && sub !== this.account?.sub;
  }

  /** Whether the win is that of the player who is here now, as an account or as the guest. */
  isOwn({ sub, record }: Post): boolean {
    return sub === this.account?.sub || (!sub && this.#turnedAway.has(record.id));
  }

  noteUnauthorised({ record }: Post, { token }: Credentials): void {
    if (token) this.#refusedToken = token;
    else this.#turnedAway.add(record.id);
  }
}
