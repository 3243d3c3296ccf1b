import { parseSave, type CheckedSave, type Save } from './save-format.js';
import type { Store } from './store.js';

const KEPT_SAVES = 20;

/** The place where one element keeps its game, which another tab may be using too. */
export class SaveSlot {
  readonly #store: Store;
  readonly #key: string;
  /** The text that this tab last read or wrote there. */
  #seen?: string;
  #hasEvicted = false;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#key = `game:${name}`;
  }

  get changedElsewhere(): boolean {
    return this.#store.text(this.#key) !== this.#seen;
  }

  read(): CheckedSave | undefined {
    const save = this.#store.read(this.#key, parseSave);
    this.#seen = this.#store.text(this.#key);
    return save;
  }

  write(save: Save): void {
    // Reading first protects whatever else has turned up there, if it is damaged or newer.
    if (this.changedElsewhere) this.read();
    const existed = this.#seen !== undefined;
    this.#seen = this.#store.write(this.#key, save) ?? this.#seen;
    // Listing the saves is slow, so it is done only until this one has been played.
    if (existed && this.#hasEvicted) return;
    this.#hasEvicted = save.playedAt > 0;
    this.#evictOldSaves();
  }

  /** Writes unless another tab has written since. That the game is assisted is saved even then. */
  writeIfCurrent(save: Save): void {
    if (!this.changedElsewhere) {
      this.write(save);
    } else if (save.assisted) {
      const theirs = this.#store.read(this.#key, (data) => data);
      if (theirs?.id === save.id) this.#store.write(this.#key, { ...theirs, assisted: true });
    }
  }

  #evictOldSaves(): void {
    const keys = this.#store.keys('game:');
    if (keys.length <= KEPT_SAVES) return;
    const oldest = keys
      .flatMap((key) => this.#store.read(key, ({ playedAt }) => ({ key, playedAt: Number(playedAt) || 0 })) ?? [])
      .sort((a, b) => b.playedAt - a.playedAt)
      .slice(KEPT_SAVES);
    for (const { key } of oldest) {
      // Replaying it first means that a damaged save is set aside, not evicted.
      if (key !== this.#key && this.#store.read(key, parseSave)) this.#store.remove(key);
    }
  }
}
