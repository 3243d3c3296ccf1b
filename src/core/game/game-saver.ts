import type { Save } from '../storage/saves/save-format.js';
import type { SaveSlot } from '../storage/saves/save-slot.js';
import type { WidgetStorage } from '../storage/widget-storage.js';
import type { SavedGame } from '../storage/saves/saved-games.js';
import type { Game } from './game.js';

/** Whether two saves of a game differ by no more than their clocks. */
const isLevel = (a: Save, b: Save): boolean =>
  (['log', 'cursor', 'undos', 'hints', 'assisted', 'status'] as const).every((field) => a[field] === b[field]);

/** Saves the game on the table, and finds out whether another tab has got further with it. */
export class GameSaver {
  readonly #storage: WidgetStorage;
  /** What this tab last wrote. While that is still the game's only save, nothing needs reading. */
  #written?: { key: string; text?: string };

  constructor(storage: WidgetStorage) {
    this.#storage = storage;
  }

  get #slot(): SaveSlot | undefined {
    return this.#storage.inUse?.slot;
  }

  /** A record that the host loads counts as moved in, since it is there to be played on. */
  save(game: Game, { moved = game.isAsLoaded } = {}): void {
    const slot = this.#slot;
    if (!slot) return;
    const save = game.toSave();
    slot.save(save, { moved });
    this.#noteWritten(slot, save);
    if (game.won) slot.games.dropOldGames();
  }

  /** Writes only over this game's own latest save. */
  saveClock(game: Game): void {
    const slot = this.#slot;
    if (!slot?.games.get(game.id) || this.furtherThan(game)) return;
    const save = game.toSave();
    slot.games.write(save, slot.games.keysOf(save));
    this.#noteWritten(slot, save);
  }

  /** The save stays, as one of the finished games, and tells other tabs that the game is over. */
  saveAsGivenUp(game: Game): void {
    const save: Save = { ...game.toSave(), status: 'abandoned' };
    this.#slot?.games.write(save, this.#slot.games.keysOf(save));
  }

  /**
   * Another tab's later save of this game or, if it has never been saved, that tab's attempt at the same deal. A quick
   * look is for the path of a move, and misses what a page with the script of version 1 did.
   */
  furtherThan(game: Game, { quick = false } = {}): SavedGame | undefined {
    const slot = this.#slot;
    if (!slot || (quick && game.begun && this.#isOnlySave(slot, game))) return undefined;
    const attempts = slot.games.ofDeal(game.origin);
    const same = attempts.find(({ id }) => id === game.id);
    if (same && !isLevel(same, game.toSave())) return same;
    if (same || game.begun || !game.labels.kept) return undefined;
    // A win of these cards from another day does not stand for this day's deal.
    const stands = ({ status, dealtOn }: Save): boolean =>
      status === 'won' ? dealtOn === game.labels.dealtOn : status !== 'abandoned';
    return attempts.find((attempt) => stands(attempt) && !attempt.practice);
  }

  /**
   * The save that should take this game's place: its own later one or, once it is over, the game that the other tab has
   * gone on to. A spare game, which nobody chose or began, gives way to the one that was last moved in.
   */
  replacementFor(game: Game, { thorough, isSpare }: { thorough: boolean; isSpare: boolean }): SavedGame | undefined {
    const further = this.furtherThan(game, { quick: !thorough });
    if (!further) return thorough && isSpare ? this.#slot?.lastMoved : undefined;
    if (further.status === 'new' || further.status === 'open') return further;
    const next = this.#slot?.lastSave;
    if (!next || next.id === game.id || next.status === 'abandoned') return further;
    return next.status === 'open' || further.status === 'abandoned' ? next : further;
  }

  /** Another tab may have had the same game on show while this one was hidden. */
  takeUpClock(game: Game): void {
    game.clock.advanceTo(this.#slot?.games.get(game.id)?.ms ?? 0);
  }

  #noteWritten(slot: SaveSlot, save: Save): void {
    const key = slot.games.keyOf(save);
    this.#written = { key, text: this.#storage.profile.store.text(key) };
  }

  #isOnlySave(slot: SaveSlot, { origin, id }: Game): boolean {
    const [key, ...others] = slot.games.keysOf({ ...origin, id });
    const written = this.#written;
    return !others.length && key === written?.key && this.#storage.profile.store.text(key) === written?.text;
  }
}
