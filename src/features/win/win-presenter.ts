import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import { resultLine } from '../../core/chrome/message/endings.js';
import type { Core } from '../../core/element/core.js';
import type { WinApi } from '../../shared/win-api.js';
import { CelebrationController } from './celebration-controller.js';
import { winDialog } from './win-dialog.js';

/** Celebrates a win and shows its result. Once that is closed, it stands in a line that opens it again. */
export class WinPresenter implements WinApi {
  readonly commands = { result: (): void => this.#showResult() };
  readonly #core: Core;
  readonly #celebration: CelebrationController;
  #dialog?: Dialog;

  constructor(core: Core) {
    this.#core = core;
    this.#celebration = new CelebrationController(core.host, core);
  }

  get showsResult(): boolean {
    return this.#celebration.isOn || this.#dialog !== undefined;
  }

  celebrate(): void {
    this.#withdrawLine();
    this.#celebration.celebrate(() => this.#showResult());
  }

  #showResult(): void {
    const { session, dialogs, messages, commands } = this.#core;
    const { game } = session;
    if (!game?.won) return;
    const dialog = winDialog(game, this.#core);
    const onClose = (): void => {
      this.#dialog = undefined;
      dialog.onClose?.();
      if (session.game === game) messages.show(resultLine(commands, game));
    };
    dialogs.open({ ...dialog, onClose });
    this.#dialog = dialog;
    this.#withdrawLine();
  }

  #withdrawLine(): void {
    const { messages } = this.#core;
    if (messages.current?.offers?.some(({ label }) => label[0] === 'showResult')) messages.withdraw(messages.current);
  }
}
