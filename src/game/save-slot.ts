import type { Game } from './game.js';
import { randomId } from './random.js';
import { makeSave, parseSave } from './save-format.js';
import type { Store } from './store.js';

const KEPT_SAVES = 20;

/** The place where one element keeps its game, which another tab may be using too. */
export class SaveSlot {
  readonly #store: Store;
  readonly #key: string;
  /** What this tab last read or wrote there. */
  #seen?: string;
  #madeRoom = false;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#key = `game:${name}`;
  }

  get #changedElsewhere(): boolean {
    return this.#store.text(this.#key) !== this.#seen;
  }

  read(): Game | undefined {
    const game = this.#store.read(this.#key, parseSave);
    this.#seen = this.#store.text(this.#key);
    return game;
  }

  /** Two tabs that opened the same unplayed deal are two attempts, so the second to begin takes a new id. */
  begin(game: Game): void {
    if (this.#changedElsewhere) game.id = randomId();
  }

  write(game: Game): void {
    // Reading first protects whatever else has turned up there, if it is damaged or newer.
    if (this.#changedElsewhere) this.read();
    const existed = this.#seen;
    this.#seen = this.#store.write(this.#key, makeSave(game)) ?? existed;
    if (existed && this.#madeRoom) return;
    this.#madeRoom = game.begun;
    this.#makeRoom();
  }

  /** Saves the clock and counters, unless another tab has written since. That the game is assisted is saved even then. */
  writeIfCurrent(game: Game): void {
    if (!this.#changedElsewhere) return this.write(game);
    const theirs = game.assisted && this.#store.read(this.#key, (data) => data);
    if (theirs && theirs.id === game.id) this.#store.write(this.#key, { ...theirs, assisted: true });
  }

  #makeRoom(): void {
    const keys = this.#store.keys('game:');
    if (keys.length <= KEPT_SAVES) return;
    keys
      .flatMap((key) => this.#store.read(key, ({ playedAt }) => ({ key, playedAt: Number(playedAt) || 0 })) ?? [])
      .sort((a, b) => b.playedAt - a.playedAt)
      .slice(KEPT_SAVES)
      // Replaying it first means that a damaged save is set aside, not evicted.
      .filter(({ key }) => key !== this.#key && this.#store.read(key, parseSave))
      .forEach(({ key }) => this.#store.remove(key));
  }
}
