import type { Origin } from '../../../engine/types.js';
import type { Profile } from '../profile/profile.js';
import { readLastGame, writeLastGame, type LastGame } from './last-game.js';
import type { Save } from './save-format.js';
import { isUnderWay, SavedGames, type SavedGame } from './saved-games.js';
import type { Store } from '../store.js';

export interface SaveSlotOptions {
  /** This tells the widget from all that are set up otherwise. */
  widget: string;
  owner: { place: number; id: string };
  /** The attributes under which version 1 may have saved this widget's game. */
  version1Pages(): string[];
}

const originOf = ({ variant, suits, seed, layout }: Origin): Origin => ({ variant, suits, seed, layout });

/** What one widget keeps: its games, and which of them were last moved in. Other tabs may be using the same. */
export class SaveSlot {
  readonly games: SavedGames;
  readonly #store: Store;
  readonly #options: SaveSlotOptions;

  constructor({ store, results }: Profile, options: SaveSlotOptions) {
    this.games = new SavedGames(store, { ...options.owner, results });
    this.#store = store;
    this.#options = options;
  }

  /** The next random deal is like this one, which is known even when its save is gone. */
  get last(): Omit<LastGame, 'moved'> | undefined {
    const last = this.#stored;
    const inVersion1 = this.#inVersion1;
    const older = inVersion1.find(isUnderWay) ?? inVersion1.at(0);
    if (!older || (last && last.at >= older.savedAt)) return last;
    return { id: older.id, origin: originOf(older), at: older.savedAt };
  }

  get lastSave(): SavedGame | undefined {
    const { last } = this;
    return last && this.games.get(last.id);
  }

  /** Of the games under way, the one that the player last moved in with this widget. */
  get lastMoved(): SavedGame | undefined {
    const { moved = [], at = 0 } = this.#stored ?? {};
    const older = this.#inVersion1.find(isUnderWay);
    return (older && older.savedAt > at ? undefined : this.#underWayOf(moved).at(0)) ?? older;
  }

  get #stored(): LastGame | undefined {
    return readLastGame(this.#store, this.#options.widget);
  }

  get #inVersion1(): SavedGame[] {
    return this.#options.version1Pages().flatMap((page) => this.games.ofVersion1Page(page) ?? []);
  }

  /** Saves a game in place of its earlier copies, as the one that the player last chose or moved in. */
  save(save: Save, { moved }: { moved: boolean }): void {
    this.games.write(save, this.games.keysOf(save));
    const { id, difficulty } = save;
    const last = this.#stored;
    if (save.practice || (last?.id === id && (!moved || last.moved[0] === id))) return;
    const earlier = this.#underWayOf(last?.moved ?? []).map((game) => game.id);
    writeLastGame(this.#store, this.#options.widget, {
      ...{ id, origin: originOf(save), difficulty, at: Date.now() },
      moved: moved ? [...new Set([id, ...earlier])] : earlier,
    });
  }

  #underWayOf(ids: readonly string[]): SavedGame[] {
    const underWay = ids.length ? this.games.underWay : [];
    return ids.flatMap((id) => underWay.find((game) => game.id === id) ?? []);
  }
}
