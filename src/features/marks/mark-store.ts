import { withVersion, type Format } from '../../core/storage/format.js';
import { randomId } from '../../core/storage/random-id.js';
import { SavedGames } from '../../core/storage/saves/saved-games.js';
import { keyPart, type Store } from '../../core/storage/store.js';
import { demand, isWhole } from '../../engine/checks.js';

/** A line of play. Its `log` and `joined` are as in a save. */
export interface Mark {
  /** A letter. The mark that is set for the player, as they leave a line, has none. */
  name: string;
  log: string;
  joined: readonly number[];
}

export interface StoredMark extends Mark {
  key: string;
}

const KEYS = 'mark:';

const MARK: Format<StoredMark> = {
  migrations: [],
  parse({ name, log, joined }, key) {
    demand(typeof name === 'string' && typeof log === 'string', 'mark');
    demand(Array.isArray(joined) && joined.every((at) => isWhole(at) && at > 0), 'mark routes');
    return { name, log, joined, key };
  },
};

const keysOf = (gameId: string): string => `${KEYS}${keyPart(gameId)}:`;

export const readMarks = (store: Store, gameId: string): StoredMark[] =>
  store.keys(keysOf(gameId)).flatMap((key) => store.read(key, MARK) ?? []);

/** Each mark has a key of its own, so that no tab writes over another's. */
export function writeMark(store: Store, gameId: string, mark: Mark, replaced: readonly StoredMark[]): void {
  const replaces = replaced.map(({ key }) => key);
  store.write(keysOf(gameId) + randomId(), withVersion(MARK, mark), replaces);
}

/** Marks last as long as their game is under way, or on the table and not begun. */
export function dropOldMarks(store: Store, liveId: string | undefined): void {
  const keys = store.keys(KEYS);
  if (!keys.length) return;
  const kept = [...new SavedGames(store).underWay.map(({ id }) => id), liveId ?? []].flat().map(keysOf);
  for (const key of keys) if (!kept.some((start) => key.startsWith(start))) store.remove(key);
}
