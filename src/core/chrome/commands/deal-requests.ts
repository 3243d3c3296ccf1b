import type { Deal } from '../../deals/deal.js';
import type { PageDeals } from '../../deals/page-deals.js';
import type { GameRecord, Suits } from '../../../engine/types.js';
import { isGivenUpFor } from '../../game/choose-game.js';
import type { GameLoader } from '../../game/game-loader.js';
import type { Session } from '../../game/session.js';
import type { Phrase } from '../../i18n/translator.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import { giveUpDialog } from './give-up-dialog.js';

export interface DealRequestsOptions {
  session: Session;
  loader: GameLoader;
  pageDeals: PageDeals;
  dialogs: DialogController;
}

/** Deals at the player's request. Unlike the element's methods, it asks before a game under way is given up. */
export class DealRequests {
  readonly #options: DealRequestsOptions;

  constructor(options: DealRequestsOptions) {
    this.#options = options;
  }

  newGame(): void {
    const { loader, pageDeals } = this.#options;
    this.choose(pageDeals.random(loader.rules, loader.defaults.difficulty), ['giveUp']);
  }

  /** A deal that is kept or under way opens as it was left. Any other is a new attempt. */
  choose(deal: Deal, label: Phrase = ['giveUpToPlay']): void {
    const { loader, dialogs } = this.#options;
    const open = (): void => void loader.open({ kind: 'deal', deal });
    if (!deal.kept && !loader.attempts.underWay(deal)) return this.#onceConfirmed(deal, label, open);
    dialogs.close();
    open();
  }

  restart(): void {
    const { session, loader } = this.#options;
    if (session.game) this.#onceConfirmed(session.game, ['giveUpToRestart'], () => loader.restart());
  }

  /** Starts a practice game, with an id of its own, at the end of the record. A game under way is kept. */
  playOn(record: GameRecord): void {
    this.#options.dialogs.close();
    this.#options.loader.practise(record);
  }

  /** A daily deal, or else the page's own, is dealt again with the other suits. */
  pickSuits(suits: Suits): void {
    const { session, loader, pageDeals } = this.#options;
    const { game } = session;
    if (suits === game?.origin.suits || session.paused) return;
    const rules = { ...loader.rules, suits };
    const kept = game?.day ? pageDeals.daily(rules, game.day, game.labels.difficulty) : pageDeals.own(rules);
    this.choose(kept ?? pageDeals.random(rules, loader.defaults.difficulty), ['giveUpToSuits', { n: suits }]);
  }

  #onceConfirmed(deal: Deal, label: Phrase, start: () => void): void {
    const { session, dialogs } = this.#options;
    const giveUp = (): void => {
      dialogs.close();
      start();
    };
    if (isGivenUpFor(session.game, deal))
      dialogs.open(
        giveUpDialog({ label, giveUp, isLoss: !session.game.origin.layout, keepPlaying: () => dialogs.close() }),
      );
    else giveUp();
  }
}
