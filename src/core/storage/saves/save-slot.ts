import type { Profile } from '../profile/profile.js';
import { originOf, readLastGame, writeLastGame, type LastGame } from './last-game.js';
import type { Save } from './save-format.js';
import { isUnderWay, SavedGames, type SavedGame } from './saved-games.js';
import type { Store } from '../store.js';

/** What one widget keeps: its games, and which of them were last moved in. Other tabs may be using the same. */
export class SaveSlot {
  readonly games: SavedGames;
  readonly #store: Store;
  readonly #widget: string;

  /** `widget` tells it from all that are set up otherwise. */
  constructor({ store, results }: Profile, widget: string, owner: { place: number; id: string }) {
    this.games = new SavedGames(store, { ...owner, results });
    this.#store = store;
    this.#widget = widget;
  }

  /** The next random deal is like this one, which is known even when its save is gone. */
  get last(): LastGame | undefined {
    return readLastGame(this.#store, this.#widget);
  }

  get lastSave(): SavedGame | undefined {
    const { last } = this;
    return last && this.games.get(last.id);
  }

  /** Of the games under way, the one that the player last moved in with this widget. */
  get lastMoved(): SavedGame | undefined {
    return this.#movedIn(this.last).at(0);
  }

  /** Notes a game as the one that the player last chose or moved in. */
  noteAsLast(save: Save, { moved }: { moved: boolean }): void {
    const { id, difficulty } = save;
    const { last } = this;
    if (save.practice || (last?.id === id && (!moved || last.moved[0] === id))) return;
    const earlier = this.#movedIn(last).map((game) => game.id);
    writeLastGame(this.#store, this.#widget, {
      ...{ id, origin: originOf(save), difficulty, at: Math.max(0, Date.now()) },
      moved: moved ? [id, ...earlier] : earlier,
    });
  }

  #movedIn(last: LastGame | undefined): SavedGame[] {
    if (!last?.moved.length) return [];
    const underWay = this.games.withIds(last.moved).filter(isUnderWay);
    return last.moved.flatMap((id) => underWay.find((game) => game.id === id) ?? []);
  }
}
