import { demand } from '../../engine/checks.js';
import { parseRecord } from '../../engine/record.js';
import type { GameRecord } from '../../engine/types.js';
import { isDay } from '../../core/deals/days.js';
import type { HostElement } from '../../core/page/connection.js';
import { withVersion, type Format, type Stored } from '../../core/storage/format.js';
import type { Store } from '../../core/storage/store.js';

/** The attributes that decide whether there is a shared leaderboard, and where. */
export interface LeaderboardAttributes {
  readonly leaderboard: string | null;
  readonly playerToken: string | null;
  readonly scoring: string;
  readonly baseURI: string;
}

export interface Post {
  name: string;
  record: GameRecord;
  /** The date whose daily deal it is. */
  day?: string;
  /** The account that won it. A guest's win has none. */
  sub?: string;
  /** The account that has said that this guest's win is not its own. */
  notSub?: string;
}

/** The address is given in full, because a win that waits may be sent from another page of the site. */
export function sharedAddress({ leaderboard, scoring, baseURI }: LeaderboardAttributes): string | undefined {
  if (!leaderboard || scoring === 'none') return undefined;
  return URL.canParse(leaderboard, baseURI) ? new URL(leaderboard, baseURI).href : leaderboard;
}

/** Calls back soon after each connection, and whenever the page names another leaderboard, `storage` or token. */
export function watchDestination(
  host: HostElement & LeaderboardAttributes,
  store: () => Store,
  follow: () => void,
): void {
  let last: string | undefined;
  function check(): void {
    const destination = `${sharedAddress(host)} ${store().name} ${host.playerToken}`;
    if (destination === last) return;
    last = destination;
    follow();
  }
  host.addController({
    hostConnected() {
      last = undefined;
      queueMicrotask(check);
    },
    hostUpdate: check,
  });
}

interface AddressedPost extends Post {
  url: string;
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

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Gives nothing for an entry that is to be left where it is, and throws on one that is damaged. */
function parseEntry({ url, name, record: stored, day, sub, notSub }: Stored, key: string): AddressedPost | undefined {
  const record = readableRecord(stored);
  if (!record || typeof url !== 'string' || typeof name !== 'string') return undefined;
  // Under another key it would never be removed, and so be sent for ever.
  demand(key === PREFIX + record.id, 'outbox');
  return { url, name, record, day: isDay(day) ? day : undefined, sub: textOf(sub), notSub: textOf(notSub) };
}

/** Version 1 had only guests. The version rose so that an older script leaves an account's win alone. */
const ENTRY: Format<AddressedPost | undefined> = { migrations: [(entry) => entry], parse: parseEntry };

/** Keeps the wins that a shared leaderboard has not yet acknowledged. Each has its own key, so tabs can't lose one. */
export class Outbox {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  add(url: string, post: Post): void {
    this.#store.write(PREFIX + post.record.id, withVersion(ENTRY, { url, ...post }));
  }

  /** A win that storage has not taken lasts only as long as the page. */
  isStored(recordId: string): boolean {
    return this.#store.isStored(PREFIX + recordId);
  }

  /** A win goes only to the address that the player agreed to. */
  waitingFor(url: string): Post[] {
    const posts = this.#store.keys(PREFIX).flatMap((key) => this.#store.read(key, ENTRY) ?? []);
    return posts.filter((post) => post.url === url);
  }

  remove(recordId: string): void {
    this.#store.remove(PREFIX + recordId);
  }
}
