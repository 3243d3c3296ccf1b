import type { ReactiveControllerHost } from 'lit';
import type { Phrase } from '../../i18n/translator.js';
import type { Control } from '../commands/controls.js';
import type { StorageProblem } from '../../storage/store.js';
import type { Announcer } from './announcer.js';

/** A button on a message. */
export interface Offer {
  label: Phrase;
  /** The offer shows only while the host allows this control. */
  needs?: Control;
  /** It stands out as the thing to do next. */
  isMain?: boolean;
  take(): void;
}

export interface Message {
  text: Phrase;
  /** With a list, even an empty one, the message stays when a card is pressed, and unless it is a tip gets a Close button. */
  offers?: Offer[];
  /** The longest that the work which it reports can take. */
  progressMs?: number;
  /** A pinned message stays through moves, until it is withdrawn. */
  pinned?: boolean;
  /** It comes with a move, and stays through those of the next few seconds. */
  outlastsMoves?: boolean;
  /** A tip is for newcomers, and is not about the last thing done. */
  isTip?: boolean;
  /** It is not spoken. */
  isSilent?: boolean;
  /** This is called when the player closes it. */
  onClose?(): void;
}

const OUTLAST_MS = 8000;

/** Keeps the one message that is shown on the table. */
export class MessageController {
  /** This shows beside the live game while there is no message. It is spoken after what is said of a move. */
  aside?: Message;
  readonly #host: ReactiveControllerHost;
  readonly #announcer: Announcer;
  readonly #warned = new Set<StorageProblem>();
  readonly #waiting = new Set<Message>();
  #current?: Message;
  #keepUntil = 0;

  constructor(host: ReactiveControllerHost, { announcer }: { announcer: Announcer }) {
    this.#host = host;
    this.#announcer = announcer;
    host.addController({ hostUpdate: () => this.#showNext() });
  }

  get current(): Message | undefined {
    return this.#current;
  }

  /** Returns the message, for `withdraw`. */
  show(message: Message, { spoken = !message.isSilent } = {}): Message {
    // A warning that a progress bar covers comes back after it.
    if (message.progressMs && this.#current?.outlastsMoves) this.#waiting.add(this.#current);
    this.#current = message;
    this.#keepUntil = message.outlastsMoves ? performance.now() + OUTLAST_MS : 0;
    if (spoken) this.#announcer.say(message.text);
    this.#host.requestUpdate();
    return message;
  }

  /** Shows the message once no other is showing, so that it replaces none. Returns it, for `withdraw`. */
  queue(message: Message): Message {
    this.#waiting.add(message);
    this.#host.requestUpdate();
    return message;
  }

  /** Tells the player of each kind of trouble with storage, once. */
  warn(problem: StorageProblem): void {
    if (this.#warned.has(problem)) return;
    this.#warned.add(problem);
    this.queue({ text: [problem], offers: [], outlastsMoves: true });
  }

  /** Withdraws what was said about a table that has since changed. */
  expire(): void {
    if (!this.#current?.pinned && performance.now() >= this.#keepUntil) this.withdraw(this.#current);
  }

  /** Takes this message away, or out of the queue, unless another has replaced it. */
  withdraw(message: Message | undefined): void {
    if (!message || this.#waiting.delete(message) || message !== this.#current) return;
    this.#current = undefined;
    this.#host.requestUpdate();
  }

  /** Closes the message at the player's wish, and says whether there was one. */
  close(): boolean {
    const message = this.#current;
    this.withdraw(message);
    message?.onClose?.();
    return message !== undefined;
  }

  /** Closes a message that only remarks on the last thing done, as the player turns to the cards again. */
  closeIfPassing(): void {
    if (!this.#current?.offers && !this.#current?.pinned) this.close();
  }

  #showNext(): void {
    const [next] = this.#current ? [] : this.#waiting;
    if (this.#waiting.delete(next)) this.show(next);
  }
}
