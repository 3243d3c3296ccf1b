import type { MessageController, Offer } from '../../core/chrome/message/message-controller.js';
import type { Game } from '../../core/game/game.js';
import type { Session } from '../../core/game/session.js';
import { clockText } from '../../core/i18n/clock-text.js';
import type { Dialog, DialogController } from '../../core/chrome/dialog/dialog-controller.js';

export interface WinPresenterOptions {
  session: Session;
  dialogs: DialogController;
  messages: MessageController;
  /** Calls `done` when the celebration is over. */
  celebrate(done: () => void): void;
  dialogFor(game: Game): Dialog;
}

/** Announces a win once. After that the result stands in a line, which opens its dialog again. */
export class WinPresenter {
  readonly offer: Offer = { label: ['showResult'], take: () => this.openDialog() };
  readonly #options: WinPresenterOptions;

  constructor(options: WinPresenterOptions) {
    this.#options = options;
  }

  /** This comes after all other listeners, so that the celebration starts from the table as they left it. */
  listen(): void {
    const options = this.#options;
    options.session.onTableChange(({ kind }, game) => {
      if (game.won && kind === 'play') options.celebrate(() => this.openDialog());
      else if (game.won) this.#showLine(game);
    });
  }

  openDialog(): void {
    const { session, dialogs, messages, dialogFor } = this.#options;
    const { game } = session;
    if (!game?.won) return;
    const dialog = dialogFor(game);
    const onClose = (): void => {
      dialog.onClose?.();
      if (session.game === game) this.#showLine(game);
    };
    dialogs.open({ ...dialog, onClose });
    if (messages.current?.offers?.includes(this.offer)) messages.withdraw(messages.current);
  }

  #showLine({ moves, clock }: Game): void {
    const offers = [this.offer];
    this.#options.messages.show(
      { text: ['wonBefore', { n: moves, time: clockText(clock.seconds) }], offers },
      { spoken: false },
    );
  }
}
