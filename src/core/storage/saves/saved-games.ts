import { isSameDeal } from '../../deals/deal.js';
import { makeDealCode } from '../../deals/links.js';
import type { GameRecord, Origin } from '../../../engine/types.js';
import { withVersion, type Stored } from '../format.js';
import { progressOf, recordOfSave, replaySave, SAVE, type ReplayedSave, type Save } from './save-format.js';
import type { ResultStore } from '../results/result-store.js';
import { keyPart, parseKeyPart, type Store } from '../store.js';

const SAVE_KEYS = 'save:';

/** This many finished games are kept, and as many that are practice or have no action yet. A game under way is never dropped. */
export const KEPT_GAMES = 20;

/** A save, and where it was found. */
export interface SavedGame extends Save {
  key: string;
}

const isFinished = ({ status, practice }: Save): boolean => !practice && (status === 'won' || status === 'abandoned');

export const isUnderWay = ({ status, practice }: Save): boolean => !practice && status === 'open';

/** The record's id stands just before the progress. */
function idInKey(key: string): string {
  const end = key.lastIndexOf(':');
  return parseKeyPart(key.slice(key.lastIndexOf(':', end - 1) + 1, end));
}

/** The furthest copy of each game, the latest game first. A verdict given in any tab marks the game. */
function latestOfEach(copies: readonly SavedGame[]): SavedGame[] {
  const latest = new Map<string, SavedGame>();
  for (const copy of copies) {
    const other = latest.get(copy.id) ?? copy;
    const furthest = progressOf(copy) > progressOf(other) ? copy : other;
    latest.set(copy.id, { ...furthest, assisted: copy.assisted || other.assisted });
  }
  return [...latest.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * The saved games of one `storage` name. Each change to a game goes under a new key, which tells its progress, so a tab
 * that is behind can't write over one that is ahead.
 */
export class SavedGames {
  readonly #store: Store;
  readonly #results?: ResultStore;
  readonly #prefix: string;

  /** Identical games on one page are told apart by their `id`, or else by their place. With neither, it reads them all. */
  constructor(store: Store, owner?: { place: number; id: string; results: ResultStore }) {
    this.#store = store;
    this.#results = owner?.results;
    this.#prefix = owner ? `${SAVE_KEYS}${owner.place}:${keyPart(owner.id)}:` : SAVE_KEYS;
  }

  get underWay(): SavedGame[] {
    return this.#all.filter(isUnderWay);
  }

  /** The keys of each game's copies, by its id. It reads no save. */
  get keysById(): Map<string, string[]> {
    const byId = new Map<string, string[]>();
    for (const key of this.#store.keys(this.#prefix)) {
      const id = idInKey(key);
      if (!byId.get(id)?.push(key)) byId.set(id, [key]);
    }
    return byId;
  }

  /** The games last won or given up, the latest first. */
  get finished(): GameRecord[] {
    const saves = this.#all.filter(isFinished).slice(0, KEPT_GAMES);
    return saves.flatMap(({ key }) => this.#readWith(key, recordOfSave) ?? []);
  }

  get #all(): SavedGame[] {
    return this.#latest(this.#store.keys(this.#prefix));
  }

  get(id: string): SavedGame | undefined {
    return this.withIds([id]).at(0);
  }

  /** Unlike `get`, this is not misled by a host that gives one id to records of different deals. */
  latestOf(game: Origin & { id: string }): SavedGame | undefined {
    return this.#latest(this.keysOf(game)).at(0);
  }

  /** The latest save of each of these games. It reads no other. */
  withIds(ids: readonly string[]): SavedGame[] {
    const wanted = new Set(ids);
    return this.#latest(this.#store.keys(this.#prefix).filter((key) => wanted.has(idInKey(key))));
  }

  /**
   * The latest save of each game among these keys. One that is over with no save of its end can be neither resumed nor
   * shown, like one that was given up.
   */
  savedUnder(keys: readonly string[]): SavedGame[] {
    const copies = keys.flatMap((key) => this.#read(key) ?? []);
    return latestOfEach(copies).map((save) => (this.isOver(save) ? { ...save, status: 'abandoned' } : save));
  }

  /** Whether the game ended after this save, and the save of its end is missing, as when that had no room. */
  isOver(save: Save): boolean {
    return save.status === 'open' && save.savedAt <= this.#endOf(save);
  }

  /** Every attempt at a deal that is still saved, the latest first. */
  ofDeal(origin: Origin): SavedGame[] {
    return this.#latest(this.#store.keys(this.#dealKeys(origin))).filter((save) => isSameDeal(save, origin));
  }

  /** The keys of a game's copies. There is one, unless two tabs acted in one instant. */
  keysOf(game: Origin & { id: string }): string[] {
    return this.#store.keys(this.#gameKeys(game));
  }

  /** Gives undefined for a damaged save, which is then set aside. */
  open({ key, assisted }: SavedGame): ReplayedSave | undefined {
    return this.#readWith(key, (save) => replaySave({ ...save, assisted }));
  }

  keyOf(save: Save): string {
    return this.#gameKeys(save) + progressOf(save);
  }

  write(save: Save, replaces: readonly string[] = this.keysOf(save)): void {
    // A host may load a game that has ended and have it played on, whatever the clock says.
    const savedAt = save.status === 'open' ? Math.max(save.savedAt, this.#endOf(save) + 1) : save.savedAt;
    this.#store.write(this.keyOf(save), withVersion(SAVE, { ...save, savedAt }), replaces);
  }

  remove(game: Origin & { id: string }): void {
    for (const key of this.keysOf(game)) this.#store.remove(key);
  }

  /** Takes over a save from under another key, which is removed once nothing that it holds can be lost. */
  adopt(save: Save, key: string): void {
    const known = this.latestOf(save);
    const isNews = !known || progressOf(save) > progressOf(known) || (save.assisted && !known.assisted);
    if (isNews) this.#store.write(this.keyOf(save), withVersion(SAVE, save), [key]);
    else this.#store.remove(key);
  }

  /** Makes room by dropping the older games that are not under way. */
  dropOldGames(kept = KEPT_GAMES): void {
    // A game that the statistics count as open stays in any case, so its save is not read.
    const keys = this.#store.keys(this.#prefix).filter((key) => this.#results?.get(idInKey(key))?.outcome !== 'open');
    if (keys.length <= kept) return;
    const saves = this.#latest(keys);
    const spare = saves.filter((save) => !isFinished(save) && !isUnderWay(save));
    for (const { key } of [...saves.filter(isFinished).slice(kept), ...spare.slice(KEPT_GAMES)]) {
      const gameKeys = key.slice(0, key.lastIndexOf(':') + 1);
      for (const copy of keys) if (copy.startsWith(gameKeys) && this.#read(copy)) this.#store.remove(copy);
    }
  }

  #latest(keys: readonly string[]): SavedGame[] {
    if (keys.length) this.#results?.sync();
    return this.savedUnder(keys);
  }

  /** When the statistics say that the game ended, or -1. */
  #endOf({ id }: Save): number {
    const result = this.#results?.get(id);
    return result && result.outcome !== 'open' ? result.at : -1;
  }

  #read(key: string): SavedGame | undefined {
    return this.#readWith(key, (save) => ({ ...save, key }));
  }

  #readWith<Value>(key: string, use: (save: Save) => Value): Value | undefined {
    const parse = (data: Stored): Value | undefined => {
      const save = SAVE.parse(data, key);
      return save && use(save);
    };
    return this.#store.read(key, { ...SAVE, parse });
  }

  #dealKeys(origin: Origin): string {
    return `${this.#prefix}${makeDealCode(origin) ?? 'layout'}:`;
  }

  #gameKeys(game: Origin & { id: string }): string {
    return `${this.#dealKeys(game)}${keyPart(game.id)}:`;
  }
}
