import { withVersion, type Format } from '../../core/storage/format.js';
import { randomId } from '../../core/storage/random-id.js';
import { SavedGames } from '../../core/storage/saves/saved-games.js';
import { parseKeyPart, type Store } from '../../core/storage/store.js';
import { demand, isWhole } from '../../engine/checks.js';
import { MARK_KEYS, markKeysOf } from './marked-games.js';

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

const MARK: Format<StoredMark> = {
  migrations: [],
  parse({ name, log, joined }, key) {
    demand(typeof name === 'string' && typeof log === 'string', 'mark');
    demand(Array.isArray(joined) && joined.every((at) => isWhole(at) && at > 0), 'mark routes');
    return { name, log, joined, key };
  },
};

export const readMarks = (store: Store, gameId: string): StoredMark[] =>
  store.keys(markKeysOf(gameId)).flatMap((key) => store.read(key, MARK) ?? []);

/** Each mark has a key of its own, so that no tab writes over another's. */
export function writeMark(store: Store, gameId: string, mark: Mark, replaced: readonly StoredMark[] = []): void {
  const { name, log, joined } = mark;
  const replaces = replaced.map(({ key }) => key);
  store.write(markKeysOf(gameId) + randomId(), withVersion(MARK, { name, log, joined }), replaces);
}

/** Marks last until their game is over, or no longer saved. Gives those that went, by their game's id. */
export function dropOldMarks(store: Store, liveId: string | undefined): Map<string, StoredMark[]> {
  const ids = new Set(store.keys(MARK_KEYS).map((key) => parseKeyPart(key.split(':')[1])));
  if (liveId !== undefined) ids.delete(liveId);
  const saves = ids.size ? new SavedGames(store).withIds([...ids]) : [];
  for (const { id, status } of saves) if (status === 'new' || status === 'open') ids.delete(id);
  const dropped = new Map([...ids].map((id) => [id, readMarks(store, id)]));
  for (const { key } of [...dropped.values()].flat()) store.remove(key);
  return dropped;
}
