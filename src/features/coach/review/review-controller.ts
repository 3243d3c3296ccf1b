import type { Action, GameRecord } from '../../../engine/types.js';
import type { Announcer } from '../../../core/chrome/message/announcer.js';
import type { Session } from '../../../core/game/session.js';
import { whenRemoved, type HostElement } from '../../../core/page/connection.js';
import { beginReview, countSlips, searchReview, turningPoint, type GameReview } from './game-review.js';
import { ReviewTable } from './review-table.js';
import { fairnessWords, outcomeWords } from './review-words.js';
import type { Searches } from '../searches.js';
import type { ShownTable } from '../../../core/table/shown-table.js';

export interface ReviewControllerOptions {
  session: Session;
  searches: Searches;
  announcer: Announcer;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

export interface OpenReview {
  review: GameReview;
  readonly table: ReviewTable;
  /** Whether it is of the unfinished game on the table, as that now stands. */
  readonly isLive: boolean;
}

interface Running extends OpenReview {
  readonly closed: AbortController;
  readonly cancelled: AbortController;
  /** Until the player takes the scrubber, it goes to the turning point by itself. */
  isSteered: boolean;
}

type Arrival = Pick<ShownTable, 'opening' | 'steps'>;

/** Keeps the review that is open, and its search. Any change to the live game closes it. */
export class ReviewController {
  readonly #host: HostElement;
  readonly #options: ReviewControllerOptions;
  #running?: Running;
  /** What the board is told once a review has closed, so that it doesn't deal or celebrate the live game again. */
  #return: Partial<Arrival> = {};

  constructor(host: HostElement, options: ReviewControllerOptions) {
    this.#host = host;
    this.#options = options;
    options.session.onTableChange(({ kind }) => {
      this.close();
      this.#return = kind === 'start' ? {} : { opening: this.#return.opening };
    });
    whenRemoved(host, () => this.close());
  }

  get current(): OpenReview | undefined {
    return this.#running;
  }

  /** How the live game came to the table, as the board should see it. */
  get liveArrival(): Arrival {
    const { opening, steps } = this.#options.session;
    return { opening: this.#return.opening ?? opening, steps: this.#return.steps ?? steps };
  }

  /** The record must be a valid one. */
  open(record: GameRecord): void {
    this.close();
    const review = beginReview(record);
    const table = new ReviewTable(this.#host, {
      positions: review.positions,
      actions: record.actions,
      isHidden: this.#options.isHidden,
    });
    // A won game ends with a bare table, so its review begins at the start.
    table.goTo(review.won ? 0 : record.actions.length);
    const live = this.#options.session.game?.record;
    const isLive =
      !review.won && live?.id === record.id && JSON.stringify(live.actions) === JSON.stringify(record.actions);
    this.#running = {
      review,
      table,
      isLive,
      closed: new AbortController(),
      cancelled: new AbortController(),
      isSteered: false,
    };
    void this.#fillIn(this.#running);
  }

  /** Says whether a review was open. */
  close(): boolean {
    const running = this.#running;
    if (!running) return false;
    running.closed.abort();
    running.cancelled.abort();
    running.table.stop();
    this.#running = undefined;
    this.#return = { opening: { resumed: true }, steps: [] };
    this.#host.requestUpdate();
    return true;
  }

  /** Ends the search, and keeps what it has found. */
  cancel(): void {
    this.#running?.cancelled.abort();
  }

  goTo(at: number, previewed?: Action): void {
    this.#steer()?.goTo(at, previewed);
  }

  showWin(at: number, line: readonly Action[]): void {
    this.#steer()?.showWin(at, line);
  }

  #steer(): ReviewTable | undefined {
    if (this.#running) this.#running.isSteered = true;
    return this.#running?.table;
  }

  async #fillIn(running: Running): Promise<void> {
    const { searches, announcer } = this.#options;
    const learn = (found: Partial<GameReview>): void => {
      running.review = { ...running.review, ...found };
      this.#host.requestUpdate();
    };
    void countSlips(running.review, running.closed.signal, learn);
    await searches.run((solver) => searchReview(running.review, solver, learn), running.cancelled.signal);
    if (running !== this.#running) return;
    learn({ searching: false });
    const point = turningPoint(running.review);
    if (point && !running.isSteered) running.table.goTo(point.at);
    for (const phrase of [...outcomeWords(running.review), ...fairnessWords(running.review)]) announcer.say(phrase);
  }
}
