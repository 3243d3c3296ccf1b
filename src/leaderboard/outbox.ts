import { demand } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import type { Store, Stored } from '../storage/store.js';
import type { Post } from './client.js';

interface WaitingWin extends Post {
  url: string;
}

const keyOf = (recordId: string): string => `outbox:${recordId}`;

function parseWaitingWin({ url, name, record: stored }: Stored, key: string): WaitingWin {
  const record = parseRecord(stored, Infinity);
  // Under another key it would never be removed, and so be sent for ever.
  demand(typeof url === 'string' && typeof name === 'string' && key === keyOf(record.id), 'outbox');
  return { url, name, record };
}

/** Keeps the wins that a shared leaderboard has not yet acknowledged. Each has its own key, so tabs can't lose one. */
export class Outbox {
  readonly #store: Store;
  /** The wins that storage would not take wait here. */
  readonly #unsaved = new Map<string, WaitingWin>();

  constructor(store: Store) {
    this.#store = store;
  }

  add(url: string, post: Post): void {
    const win = { url, ...post };
    if (!this.#store.write(keyOf(post.record.id), win)) this.#unsaved.set(post.record.id, win);
  }

  /** A win goes only to the address that the player agreed to. */
  nextFor(url: string): Post | undefined {
    const saved = this.#store.keys('outbox:').flatMap((key) => this.#store.read(key, parseWaitingWin) ?? []);
    const next = [...saved, ...this.#unsaved.values()].find((win) => win.url === url);
    return next && { name: next.name, record: next.record };
  }

  remove(recordId: string): void {
    this.#unsaved.delete(recordId);
    this.#store.remove(keyOf(recordId));
  }
}
