import { isSameDeal } from '../../deals/deal.js';
import { makeDealCode } from '../../deals/links.js';
import type { GameRecord, Origin } from '../../../engine/types.js';
import { withVersion, type Format, type Stored } from '../format.js';
import { progressOf, recordOfSave, replaySave, SAVE, type ReplayedSave, type Save } from './save-format.js';
import type { ResultStore } from '../results/result-store.js';
import { keyPart, type Store } from '../store.js';

const SAVE_KEYS = 'save:';
const VERSION_1_KEYS = 'game:';

/** This many finished games are kept, and as many that are practice or have no action yet. A game under way is never dropped. */
const KEPT_GAMES = 20;

/** A save, and where it was found. */
export interface SavedGame extends Save {
  key: string;
}

/** Migrating a version 1 save replays it, so its fields are looked at first to see whether it is wanted. */
const VERSION_1_FIELDS: Format<Stored> = { migrations: [], parse: (data) => data };

const isFinished = ({ status, practice }: Save): boolean => !practice && (status === 'won' || status === 'abandoned');

export const isUnderWay = ({ status, practice }: Save): boolean => !practice && status === 'open';

/** Of two copies that are level, this release's has the labels and the later clock. */
const isAhead = (copy: SavedGame, other: SavedGame): boolean =>
  (progressOf(copy) - progressOf(other) || Number(copy.key.startsWith(SAVE_KEYS))) > 0;

/** The furthest copy of each game, the latest game first. A verdict given in any tab marks the game. */
function latestOfEach(copies: readonly SavedGame[]): SavedGame[] {
  const latest = new Map<string, SavedGame>();
  for (const copy of copies) {
    const other = latest.get(copy.id) ?? copy;
    latest.set(copy.id, { ...(isAhead(copy, other) ? copy : other), assisted: copy.assisted || other.assisted });
  }
  return [...latest.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * The saved games of one `storage` name. Each change to a game goes under a new key, which tells its progress, so a tab
 * that is behind can't write over one that is ahead. The saves of version 1 are read where they are, since another
 * page of the site may still be playing them.
 */
export class SavedGames {
  readonly #store: Store;
  readonly #results?: ResultStore;
  readonly #prefix: string;
  /** The end of a version 1 key, which is its place and element id. */
  readonly #version1Owner: string;

  /** Identical games on one page are told apart by their `id`, or else by their place. With neither, it reads them all. */
  constructor(store: Store, owner?: { place: number; id: string; results: ResultStore }) {
    this.#store = store;
    this.#results = owner?.results;
    this.#prefix = owner ? `${SAVE_KEYS}${owner.place}:${keyPart(owner.id)}:` : SAVE_KEYS;
    this.#version1Owner = owner ? `${owner.place}:${owner.id}` : '';
  }

  get underWay(): SavedGame[] {
    return this.#all.filter(isUnderWay);
  }

  /** The games last won or given up, the latest first. */
  get finished(): GameRecord[] {
    const saves = this.#all.filter(isFinished).slice(0, KEPT_GAMES);
    return saves.flatMap(({ key }) => this.#readWith(key, recordOfSave) ?? []);
  }

  get #all(): SavedGame[] {
    return this.#latest(this.#copies(this.#prefix, () => true));
  }

  get(id: string): SavedGame | undefined {
    const keys = this.#store.keys(this.#prefix).filter((key) => key.split(':').at(-2) === keyPart(id));
    const inVersion1 = this.#version1Keys((fields) => fields.id === id);
    return this.#latest([...keys, ...inVersion1].flatMap((key) => this.#read(key) ?? [])).at(0);
  }

  /** Whether the game ended after this save, with no save of its end: that had no room, or version 1 has replaced it. */
  isOver(save: Save): boolean {
    return save.status === 'open' && save.savedAt <= this.#endOf(save);
  }

  /** Every attempt at a deal that is still saved, the latest first. */
  ofDeal(origin: Origin): SavedGame[] {
    const isWanted = ({ variant, suits, seed }: Stored): boolean =>
      variant === origin.variant && suits === origin.suits && seed === origin.seed;
    const copies = this.#copies(this.#dealKeys(origin), isWanted);
    return this.#latest(origin.layout ? copies.filter((copy) => isSameDeal(copy, origin)) : copies);
  }

  /** The game that version 1 saved for a page with these attributes, as far as it has got in either release. */
  ofVersion1Page(attributes: string): SavedGame | undefined {
    const key = `${VERSION_1_KEYS}${attributes}:${this.#version1Owner}`;
    const copy = this.#store.read(key, VERSION_1_FIELDS) && this.#read(key);
    const latest = copy && this.ofDeal(copy).find(({ id }) => id === copy.id);
    return latest && { ...latest, savedAt: copy.savedAt };
  }

  /** The keys of a game's copies in this release's format. There is one, unless two tabs acted in one instant. */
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

  write(save: Save, replaces: readonly string[]): void {
    // A host may load a game that has ended and have it played on, whatever the clock says.
    const savedAt = save.status === 'open' ? Math.max(save.savedAt, this.#endOf(save) + 1) : save.savedAt;
    this.#store.write(this.keyOf(save), withVersion(SAVE, { ...save, savedAt }), replaces);
  }

  remove(game: Origin & { id: string }): void {
    for (const key of this.keysOf(game)) this.#store.remove(key);
  }

  /** Removes a game's copy in version 1, which would otherwise stand again once this release's is behind it or gone. */
  removeVersion1Copy(id: string): void {
    for (const key of this.#version1Keys((fields) => fields.id === id)) this.#store.remove(key);
  }

  /** Makes room by dropping the older games that are not under way. */
  dropOldGames(kept = KEPT_GAMES): void {
    if (this.#store.keys(this.#prefix).length <= kept) return;
    const saves = this.#latest(this.#store.keys(this.#prefix).flatMap((key) => this.#read(key) ?? []));
    const spare = saves.filter((save) => !isFinished(save) && !isUnderWay(save));
    for (const { key, id } of [...saves.filter(isFinished).slice(kept), ...spare.slice(KEPT_GAMES)]) {
      this.#dropUpTo(key, id);
    }
  }

  /** A game that is over with no save of its end can be neither resumed nor shown, like one that was given up. */
  #latest(copies: readonly SavedGame[]): SavedGame[] {
    if (copies.length) this.#results?.sync();
    return latestOfEach(copies).map((save) => (this.isOver(save) ? { ...save, status: 'abandoned' } : save));
  }

  /** When the statistics say that the game ended, or -1. */
  #endOf({ id }: Save): number {
    const result = this.#results?.get(id);
    return result && result.outcome !== 'open' ? result.at : -1;
  }

  /** Drops the copies of a game that are no further on than the one under this key. */
  #dropUpTo(key: string, id: string): void {
    const last = this.#read(key);
    const gameKeys = key.slice(0, key.lastIndexOf(':') + 1);
    for (const copy of this.#copies(gameKeys, (fields) => fields.id === id)) {
      if (last && progressOf(copy) <= progressOf(last)) this.#store.remove(copy.key);
    }
  }

  #copies(start: string, isWantedOfVersion1: (fields: Stored) => boolean): SavedGame[] {
    const keys = [...this.#store.keys(start), ...this.#version1Keys(isWantedOfVersion1)];
    return keys.flatMap((key) => this.#read(key) ?? []);
  }

  #version1Keys(isWanted: (fields: Stored) => boolean): string[] {
    return this.#store.keys(VERSION_1_KEYS).filter((key) => {
      if (this.#version1Owner && key.split(':').slice(4).join(':') !== this.#version1Owner) return false;
      const fields = this.#store.read(key, VERSION_1_FIELDS);
      return fields !== undefined && isWanted(fields);
    });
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
