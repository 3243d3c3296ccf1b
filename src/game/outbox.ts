import { demand } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import type { Post } from './leaderboard.js';
import type { Store, Stored } from './store.js';

interface Letter extends Post {
  url: string;
}

function parseLetter({ url, name, record: stored }: Stored, key: string): Letter {
  const record = parseRecord(stored, Infinity);
  // Under another key it would never be removed, and so be sent for ever.
  demand(typeof url === 'string' && typeof name === 'string' && key === `outbox:${record.id}`, 'outbox');
  return { url, name, record };
}

/** Wins that a shared leaderboard has not yet acknowledged. Each has its own key, so tabs can't lose one. */
export class Outbox {
  readonly #store: Store;
  /** Those that storage would not take. */
  readonly #unsaved = new Map<string, Letter>();

  constructor(store: Store) {
    this.#store = store;
  }

  add(url: string, post: Post): void {
    const letter = { url, ...post };
    if (!this.#store.write(`outbox:${post.record.id}`, letter)) this.#unsaved.set(post.record.id, letter);
  }

  /** A win goes only to the address that the player agreed to. */
  waitingFor(url: string): Post[] {
    const saved = this.#store.keys('outbox:').flatMap((key) => this.#store.read(key, parseLetter) ?? []);
    return [...saved, ...this.#unsaved.values()]
      .filter((letter) => letter.url === url)
      .map(({ name, record }) => ({ name, record }));
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    this.#store.remove(`outbox:${id}`);
  }
}
