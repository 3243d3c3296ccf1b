import type { NewGameOptions } from '../../deals/new-game.js';
import type { GameRecord, Suits } from '../../engine/types.js';
import type { GameLoader } from '../../game/game-loader.js';
import type { Session } from '../../game/session.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import { giveUpDialog } from '../dialogs/give-up.js';

export interface DealRequestsOptions {
  attributes: { readonly seed: string | number | null };
  session: Session;
  loader: GameLoader;
  dialogs: DialogController;
}

/** Deals at the player's request. Unlike the element's methods, it asks before a game under way is given up. */
export class DealRequests {
  readonly #options: DealRequestsOptions;

  constructor(options: DealRequestsOptions) {
    this.#options = options;
  }

  newGame(options: NewGameOptions = {}): void {
    this.#onceConfirmed(() => void this.#options.loader.newGame(options));
  }

  restart(): void {
    this.#onceConfirmed(() => this.#options.loader.restart());
  }

  playOn(record: GameRecord, onStart: () => void): void {
    this.#onceConfirmed(() => {
      this.#options.loader.load(record);
      onStart();
    });
  }

  /** On a page with a deal of its own, that deal is dealt again with the other suits. */
  pickSuits(suits: Suits): void {
    const { session, attributes } = this.#options;
    if (suits !== session.game?.origin.suits) this.newGame({ suits, seed: attributes.seed ?? undefined });
  }

  #onceConfirmed(deal: () => void): void {
    const { session, dialogs } = this.#options;
    const giveUp = (): void => {
      dialogs.close();
      deal();
    };
    if (session.game?.underWay) dialogs.open(giveUpDialog({ keepPlaying: () => dialogs.close(), giveUp }));
    else giveUp();
  }
}
