import type { Core } from '../../../core/element/core.js';
import { whenRemoved } from '../../../core/page/connection.js';
import type { GameRecord } from '../../../engine/types.js';
import { isSameLine, OpenReview, type OpenReviewOptions } from './open-review.js';

/** Keeps the review that is open, which has borrowed the table. */
export class ReviewController {
  readonly #core: Core;
  readonly #options: OpenReviewOptions;
  #current?: OpenReview;
  /** A game that is opened again as it stood is not analysed again, and costs no second hint. */
  #latest?: OpenReview;
  #giveBack?: () => void;

  constructor(core: Core, options: OpenReviewOptions) {
    this.#core = core;
    this.#options = options;
    whenRemoved(core.host, () => this.close());
  }

  get current(): OpenReview | undefined {
    return this.#current;
  }

  /** The record must be a valid one. */
  open(record: GameRecord, panel: () => unknown): OpenReview {
    const { table, session, messages, announcer } = this.#core;
    const review = new OpenReview(this.#core, record, this.#options);
    this.#giveBack = table.lend({
      shown: () => ({ ...review.table.shown, longestBeat: review.table.playback?.longestBeat }),
      panel,
      isLiveGame: record.id === session.game?.id,
      onAction: (action) => review.choiceTry?.play(action),
      // The panel says why a card can't move, since a message under it would shift the cards in the middle of a try.
      onRefusal: (why) => {
        if (!review.choiceTry?.isTrying) return void messages.show({ text: why });
        review.choiceTry.refusal = why;
        announcer.say(why);
      },
      onUndo: () => review.choiceTry?.undo(),
      onEnd: () => {
        review.stop();
        this.#current = undefined;
      },
    });
    if (isSameLine(record, this.#latest?.record)) review.analysis = this.#latest?.analysis;
    this.#current = this.#latest = review;
    return review;
  }

  close(): void {
    this.#giveBack?.();
  }
}
