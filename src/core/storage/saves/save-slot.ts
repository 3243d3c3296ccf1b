import type { DealLabels } from '../../deals/deal.js';
import type { Origin } from '../../../engine/types.js';
import { readLastGame, writeLastGame, type LastGame } from './last-game.js';
import type { Save } from './save-format.js';
import { SavedGames, type SavedGame } from './saved-games.js';
import type { Store } from '../store.js';

export interface SaveSlotOptions {
  /** This tells the widget from all that are set up otherwise. */
  widget: string;
  owner: { place: number; id: string };
  /** The attributes under which version 1 may have saved this widget's game. */
  version1Pages(): string[];
}

const originOf = ({ variant, suits, seed, layout }: Origin): Origin => ({ variant, suits, seed, layout });

/** What one widget keeps: its games, and which of them it last had. Other tabs may be using the same. */
export class SaveSlot {
  readonly games: SavedGames;
  readonly #store: Store;
  readonly #options: SaveSlotOptions;

  constructor(store: Store, options: SaveSlotOptions) {
    this.games = new SavedGames(store, options.owner);
    this.#store = store;
    this.#options = options;
  }

  /** This is known even when the game's save is gone. */
  get last(): LastGame | undefined {
    const last = readLastGame(this.#store, this.#options.widget);
    const inVersion1 = this.#options.version1Pages().flatMap((page) => this.games.ofVersion1Page(page) ?? []);
    const older = inVersion1.find(({ status }) => status === 'open') ?? inVersion1.at(0);
    if (!older || (last && last.at >= older.savedAt)) return last;
    return { id: older.id, origin: originOf(older), link: last?.link, at: older.savedAt };
  }

  get lastSave(): SavedGame | undefined {
    const { last } = this;
    return last && this.games.ofDeal(last.origin).find(({ id }) => id === last.id);
  }

  /** Saves a game in place of its earlier copies, as the one that this widget last had. */
  save(save: Save): void {
    this.games.write(save, this.games.keysOf(save));
    if (readLastGame(this.#store, this.#options.widget)?.id !== save.id) this.noteLast(save);
  }

  noteLast(game: Origin & Pick<DealLabels, 'difficulty'> & { id: string }, link?: string): void {
    const { widget } = this.#options;
    writeLastGame(this.#store, widget, {
      id: game.id,
      origin: originOf(game),
      difficulty: game.difficulty,
      link: link ?? readLastGame(this.#store, widget)?.link,
      at: Date.now(),
    });
  }
}
