import type { Save } from '../storage/saves/save-format.js';
import type { SaveSlot } from '../storage/saves/save-slot.js';
import type { WidgetStorage } from '../storage/widget-storage.js';
import { isUnderWay, type SavedGame } from '../storage/saves/saved-games.js';
import type { Game } from './game.js';

/** Whether two saves of a game differ by no more than their clocks. */
const isLevel = (a: Save, b: Save): boolean =>
  (['log', 'cursor', 'undos', 'hints', 'assisted', 'status'] as const).every((field) => a[field] === b[field]);

/** Saves the game on the table, and finds out whether another tab has got further with it. */
export class GameSaver {
  readonly #storage: WidgetStorage;
  /** What this tab last wrote, and how many keys the site had then. */
  #written?: { slot: SaveSlot; game: Game; key: string; text?: string; keyCount?: number };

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
    slot.games.write(save, this.#soleKeyOf(game));
    slot.noteAsLast(save, { moved });
    if (game.won) slot.games.dropOldGames();
    this.#noteWritten(slot, game, save);
  }

  /** Writes only over this game's own latest save. */
  saveClock(game: Game): void {
    const slot = this.#slot;
    const save = game.toSave();
    const soleKey = this.#soleKeyOf(game);
    const saved = soleKey ? save : slot?.games.latestOf(save);
    if (!slot || !saved || !isLevel(saved, save)) return;
    slot.games.write(save, soleKey);
    this.#noteWritten(slot, game, save);
  }

  /** The next visit opens the game that the player left, though they may have moved in another since they moved in this. */
  noteAsLeft(game: Game): void {
    const slot = this.#slot;
    if (!slot || slot.last?.moved[0] === game.id) return;
    const saved = slot.games.latestOf({ ...game.origin, id: game.id });
    if (saved && isUnderWay(saved)) slot.noteAsLast(saved, { moved: true });
  }

  /** The save stays, as one of the finished games, and tells other tabs that the game is over. */
  saveAsGivenUp(game: Game): void {
    this.#slot?.games.write({ ...game.toSave(), status: 'abandoned' });
  }

  /** Another tab's later save of this game or, if it has never been saved, that tab's attempt at the same deal. */
  furtherThan(game: Game): SavedGame | undefined {
    const games = this.#slot?.games;
    const same = games?.latestOf({ ...game.origin, id: game.id });
    if (same && !isLevel(same, game.toSave())) return same;
    if (same || game.begun || !game.labels.kept) return undefined;
    // A win of these cards from another day does not stand for this day's deal.
    const stands = ({ status, dealtOn }: Save): boolean =>
      status === 'won' ? dealtOn === game.labels.dealtOn : status !== 'abandoned';
    return games?.ofDeal(game.origin).find((attempt) => stands(attempt) && !attempt.practice);
  }

  /**
   * The save that should take this game's place: its own later one or, once it is over, the game that the other tab has
   * gone on to. A spare game, which nobody chose or began, gives way to the one that was last moved in.
   */
  replacementFor(game: Game, { thorough, isSpare }: { thorough: boolean; isSpare: boolean }): SavedGame | undefined {
    if (!thorough && game.begun && this.#soleKeyOf(game)) return undefined;
    const further = this.furtherThan(game);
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

  #noteWritten(slot: SaveSlot, game: Game, save: Save): void {
    const { store } = this.#storage.profile;
    const key = slot.games.keyOf(save);
    this.#written = { slot, game, key, text: store.text(key), keyCount: store.siteKeyCount };
  }

  /**
   * Gives the key that this tab last wrote, while no other tab has saved the game since. One that has would have removed
   * that key or added another. So a move lists no keys, and costs the same however many games are saved.
   */
  #soleKeyOf(game: Game): [string] | undefined {
    const { store } = this.#storage.profile;
    const written = this.#written;
    if (written?.game !== game || written.slot !== this.#slot || store.hasFailedWrites) return undefined;
    return written.keyCount === store.siteKeyCount && written.text === store.text(written.key)
      ? [written.key]
      : undefined;
  }
}
