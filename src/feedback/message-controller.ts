import type { ReactiveControllerHost } from 'lit';
import type { Phrase } from '../i18n/translator.js';
import type { Control } from '../page/controls.js';
import type { StorageProblem } from '../storage/store.js';
import type { Announcer } from './announcer.js';

/** A button on a message. */
export interface Offer {
  label: Phrase;
  /** The offer shows only while the host allows this control. */
  needs?: Control;
  take(): void;
}

export interface Message {
  text: Phrase;
  /** With a list, even an empty one, the message gets a Close button and stays when a card is pressed. */
  offers?: Offer[];
  /** The longest that the work which it reports can take. */
  progressMs?: number;
  /** A pinned message stays through moves, until it is withdrawn. */
  pinned?: boolean;
  /** The message keeps clear of these columns' cards. */
  aboutColumns?: number[];
  /** This is called when the player closes it. */
  onClose?(): void;
}

/** A warning about storage comes with a move, and must outlast the next few. */
const WARNING_MS = 8000;

/** Keeps the one message that is shown on the table. */
export class MessageController {
  readonly #host: ReactiveControllerHost;
  readonly #announcer: Announcer;
  readonly #warned = new Set<StorageProblem>();
  /** Warnings wait here for the message to be free, so that none is replaced before it is drawn. */
  readonly #waitingWarnings: StorageProblem[] = [];
  #current?: Message;
  #keepUntil = 0;

  constructor(host: ReactiveControllerHost, { announcer }: { announcer: Announcer }) {
    this.#host = host;
    this.#announcer = announcer;
    host.addController({ hostUpdate: () => this.#showNextWarning() });
  }

  get current(): Message | undefined {
    return this.#current;
  }

  /** Returns the message, for `withdraw`. */
  show(message: Message, { spoken = true } = {}): Message {
    this.#current = message;
    this.#keepUntil = 0;
    if (spoken) this.#announcer.say(message.text);
    this.#host.requestUpdate();
    return message;
  }

  /** Tells the player of each kind of trouble with storage, once. */
  warn(problem: StorageProblem): void {
    if (this.#warned.has(problem)) return;
    this.#warned.add(problem);
    this.#waitingWarnings.push(problem);
    this.#host.requestUpdate();
  }

  /** Withdraws what was said about a table that has since changed. */
  expire(): void {
    if (!this.#current?.pinned && performance.now() >= this.#keepUntil) this.withdraw(this.#current);
  }

  /** Takes this message away, unless another has replaced it. */
  withdraw(message: Message | undefined): void {
    if (!message || message !== this.#current) return;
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

  #showNextWarning(): void {
    const problem = this.#current ? undefined : this.#waitingWarnings.shift();
    if (!problem) return;
    this.show({ text: [problem], offers: [] });
    this.#keepUntil = performance.now() + WARNING_MS;
  }
}
