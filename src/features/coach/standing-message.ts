import type { ReactiveController } from 'lit';
import type { Message } from '../../core/chrome/message/message-controller.js';
import type { Core } from '../../core/element/core.js';

export interface StandingMessageOptions {
  /** The message, for as long as it applies. This is asked before each render. */
  due(): Message | undefined;
  /** It takes the place of a passing remark, rather than wait for that to go. */
  isUrgent?: boolean;
}

const wordsOf = (message?: Message): string => JSON.stringify([message?.text, message?.offers]);

/** A message that comes back after every move and remark while it applies. It is spoken once, and can be closed. */
export class StandingMessage implements ReactiveController {
  readonly #core: Core;
  readonly #options: StandingMessageOptions;
  #shown?: Message;
  #isClosed = false;

  constructor(core: Core, options: StandingMessageOptions) {
    this.#core = core;
    this.#options = options;
    core.host.addController(this);
  }

  /** Lets a message that the player has closed show again. */
  reopen(): void {
    this.#isClosed = false;
  }

  /** Shows and speaks it again, for a player who asks. */
  repeat(): void {
    const { host, messages } = this.#core;
    if (!messages.current?.pinned) messages.withdraw(messages.current);
    this.#shown = undefined;
    this.reopen();
    host.requestUpdate();
  }

  hostUpdate(): void {
    const { messages, table, session } = this.#core;
    const due = this.#options.due();
    if (wordsOf(due) !== wordsOf(this.#shown)) {
      messages.withdraw(this.#shown);
      this.#shown = undefined;
    }
    // Lending the table closes the message, which is not the player's doing.
    if (!due || table.borrower) this.reopen();
    if (!due || table.borrower || this.#isClosed || session.paused || !this.#hasRoom) return;
    const onClose = (): void => void (this.#isClosed = true);
    this.#shown = messages.show({ ...due, onClose }, { spoken: !this.#shown });
  }

  get #hasRoom(): boolean {
    const { current } = this.#core.messages;
    return !current || (!!this.#options.isUrgent && !current.offers && !current.pinned && !current.progressMs);
  }
}
