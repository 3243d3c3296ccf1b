import type { Message, MessageController } from '../../../core/chrome/message/message-controller.js';
import { readChord } from '../../../core/page/chords.js';
import { whenRemoved, whileConnected, type HostElement } from '../../../core/page/connection.js';
import { COMMANDS } from '../../../core/chrome/commands/commands.js';
import type { ShownTable } from '../../../core/table/shown-table.js';
import type { GameRecord } from '../../../engine/types.js';
import { isSameLine, OpenReview, type OpenReviewOptions } from './open-review.js';

export interface ReviewControllerOptions extends OpenReviewOptions {
  messages: MessageController;
}

type Arrival = Pick<ShownTable, 'opening' | 'steps'>;

const isChordOf = ({ chords }: { chords: readonly string[] }, chord = ''): boolean => chords.includes(chord);

/** Keeps the review that is open. Any change to the live game closes it. */
export class ReviewController {
  readonly #host: HostElement;
  readonly #options: ReviewControllerOptions;
  #current?: OpenReview;
  /** A game that is opened again as it stood is not analysed again, and costs no second hint. */
  #latest?: OpenReview;
  /** This message made way for the panel, and comes back when the panel closes. */
  #setAside?: Message;
  /** What the board is told once a review has closed, so that it doesn't deal or celebrate the live game again. */
  #return: Partial<Arrival> = {};

  constructor(host: HostElement, options: ReviewControllerOptions) {
    this.#host = host;
    this.#options = options;
    options.session.onTableChange(({ kind }) => {
      this.#setAside = undefined;
      this.close();
      this.#return = kind === 'start' ? {} : { opening: this.#return.opening };
    });
    host.addController({ hostUpdate: () => this.#takeRefusal() });
    whileConnected(host, (signal) => host.addEventListener('keydown', (event) => this.#obeyKey(event), { signal }));
    whenRemoved(host, () => this.close());
  }

  get current(): OpenReview | undefined {
    return this.#current;
  }

  /** How the live game came to the table, as the board should see it. */
  get liveArrival(): Arrival {
    const { opening, steps } = this.#options.session;
    return { opening: this.#return.opening ?? opening, steps: this.#return.steps ?? steps };
  }

  /** The record must be a valid one. */
  open(record: GameRecord): OpenReview {
    const { messages } = this.#options;
    const message = messages.current;
    this.#current?.stop();
    if (message && !message.pinned) {
      // A message that ends some work as it closes has nothing left to say.
      if (message.offers?.length && !message.onClose) this.#setAside = message;
      messages.close();
    }
    const review = new OpenReview(this.#host, record, this.#options);
    if (isSameLine(record, this.#latest?.record)) review.analysis = this.#latest?.analysis;
    this.#current = this.#latest = review;
    return review;
  }

  /** Says whether a review was open. */
  close(): boolean {
    const { messages } = this.#options;
    if (!this.#current) return false;
    this.#current.stop();
    this.#current = undefined;
    this.#return = { opening: { resumed: true }, steps: [] };
    if (this.#setAside && !messages.current) messages.show(this.#setAside, { spoken: false });
    this.#setAside = undefined;
    this.#host.requestUpdate();
    return true;
  }

  /** The panel says why a card can't move, since a message under it would shift the cards in the middle of a try. */
  #takeRefusal(): void {
    const { messages } = this.#options;
    const lesson = this.#current?.lesson;
    const message = messages.current;
    if (!lesson?.isTrying || !message || message.offers || message.pinned) return;
    lesson.refusal = message.text;
    messages.withdraw(message);
  }

  /** The keys that deal and undo in the live game do the same in a try. */
  #obeyKey(event: KeyboardEvent): void {
    const lesson = this.#current?.lesson;
    if (!lesson || this.#options.isHidden()) return;
    const chord = readChord(event);
    if (isChordOf(COMMANDS.deal, chord)) lesson.play('deal');
    else if (isChordOf(COMMANDS.undo, chord)) lesson.undo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
