import type { WidgetStorage } from '../../core/storage/widget-storage.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';
import type { GameLoader } from '../../core/game/game-loader.js';
import { Game } from '../../core/game/game.js';
import type { Session } from '../../core/game/session.js';
import { UnfinishedGames } from './unfinished-games.js';

export interface GameListOptions {
  session: Session;
  storage: WidgetStorage;
  loader: GameLoader;
}

/** The games under way, as the player finds them in a list. That on the table is among them. */
export class GameList {
  readonly #options: GameListOptions;
  #games?: UnfinishedGames;

  constructor(options: GameListOptions) {
    this.#options = options;
  }

  get games(): UnfinishedGames {
    return (this.#games ??= new UnfinishedGames(this.#options.storage.inUse));
  }

  lookAgain(): void {
    this.#games = undefined;
  }

  resume(listed: SavedGame): void {
    const { session, loader } = this.#options;
    const game = listed.id === session.game?.id ? undefined : this.#open(listed);
    if (game) loader.resume(game);
  }

  /** The game on the table is dealt again, so that the table is never bare. */
  giveUp(listed: SavedGame): void {
    const { session, loader } = this.#options;
    if (listed.id === session.game?.id) return loader.restart();
    const game = this.#open(listed);
    if (game?.underWay) session.abandonSaved(game);
  }

  /** Another tab may have gone on with it since the list was made. */
  #open(listed: SavedGame): Game | undefined {
    const games = this.#options.storage.inUse?.slot.games;
    const latest = games?.ofDeal(listed).find(({ id }) => id === listed.id);
    return latest && latest.status !== 'abandoned' ? Game.fromSave(games?.open(latest)) : undefined;
  }
}
