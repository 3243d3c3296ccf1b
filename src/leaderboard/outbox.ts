import { demand } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import type { GameRecord } from '../engine/types.js';
import type { Store, Stored } from '../storage/store.js';
import type { Post } from './client.js';

interface AddressedPost extends Post {
  url: string;
}

export interface WaitingWin extends Post {
  /** Unless it is in storage, it lasts only as long as the page. */
  isStored: boolean;
}

const PREFIX = 'outbox:';

/** A record that this release can't read may be of a later one, with a variant of its own. */
function readableRecord(value: unknown): GameRecord | undefined {
  try {
    return parseRecord(value, Infinity);
  } catch {
    return undefined;
  }
}

/** Gives nothing for an entry that is to be left where it is, and throws on one that is damaged. */
function parseEntry({ url, name, record: stored }: Stored, key: string): AddressedPost | undefined {
  const record = readableRecord(stored);
  if (!record || typeof url !== 'string' || typeof name !== 'string') return undefined;
  // Under another key it would never be removed, and so be sent for ever.
  demand(key === PREFIX + record.id, 'outbox');
  return { url, name, record };
}

/** Keeps the wins that a shared leaderboard has not yet acknowledged. Each has its own key, so tabs can't lose one. */
export class Outbox {
  readonly #store: Store;
  /** This page's own wins are also kept here, by key, in case storage refuses or loses them. */
  readonly #own = new Map<string, AddressedPost>();

  constructor(store: Store) {
    this.#store = store;
  }

  add(url: string, post: Post): void {
    this.#own.set(PREFIX + post.record.id, { url, ...post });
    this.storeMissing();
  }

  /** Writes each of this page's wins that is not in storage, and says whether any is there now that was not. */
  storeMissing(): boolean {
    if (!this.#own.size) return false;
    const stored = this.#store.keys(PREFIX);
    return [...this.#own].filter(([key, post]) => !stored.includes(key) && this.#store.write(key, post)).length > 0;
  }

  /** A win goes only to the address that the player agreed to. */
  waitingFor(url: string): WaitingWin[] {
    const stored = this.#store.keys(PREFIX);
    return [...new Set([...stored, ...this.#own.keys()])].flatMap((key) => {
      const post = this.#own.get(key) ?? this.#store.read(key, parseEntry);
      return post?.url === url ? { name: post.name, record: post.record, isStored: stored.includes(key) } : [];
    });
  }

  remove(recordId: string): void {
    this.#own.delete(PREFIX + recordId);
    this.#store.remove(PREFIX + recordId);
  }
}
