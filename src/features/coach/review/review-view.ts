import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { winToShow } from './game-review.js';
import type { PlaybackController } from '../solver/playback-controller.js';
import type { OpenReview, ReviewController } from './review-controller.js';
import type { Searches } from '../searches.js';
import { undoTo } from '../undo-to.js';
import { verify } from '../../../engine/record.js';
import type { Action, GameRecord, Origin } from '../../../engine/types.js';
import type { MessageController } from '../../../core/chrome/message/message-controller.js';
import type { Session } from '../../../core/game/session.js';
import type { HostElement } from '../../../core/page/connection.js';
import { allows } from '../../../core/chrome/commands/controls.js';
import type { DialogController } from '../../../core/chrome/dialog/dialog-controller.js';
import { reviewDialog } from './review-dialog.js';
import './review-panel.js';

type ReviewHost = HostElement & { readonly controls: string };

export interface ReviewViewOptions {
  session: Session;
  messages: MessageController;
  dialogs: DialogController;
  searches: Searches;
  playback: PlaybackController;
  reviews: ReviewController;
  /** Starts a practice game at the end of a record. */
  playOn(record: GameRecord): void;
  /** Whether something lies over the table. */
  isCovered(): boolean;
}

const cardsOf = ({ variant, suits, seed, layout }: Origin): string => JSON.stringify([variant, suits, seed, layout]);

/** Opens a review, draws its panel, and carries out what the player asks of it. */
export class ReviewView {
  readonly #host: ReviewHost;
  readonly #options: ReviewViewOptions;
  readonly #panel = createRef<HTMLElement>();

  constructor(host: ReviewHost, options: ReviewViewOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Reviews a past game, or else the live one. Any review of the cards in play is assistance, and says so first. */
  request(past?: GameRecord): void {
    const { session, dialogs, messages, searches } = this.#options;
    const { game } = session;
    const record = past ?? game?.record;
    const verified = verify(record);
    dialogs.close();
    if (!verified.ok) return void messages.show({ text: ['badRecord', { why: verified.message }], offers: [] });
    if (!record?.actions.length) return;
    if (!game || game.won || game.assisted || cardsOf(game.origin) !== cardsOf(record)) return this.#open(record);
    const review = (): void => {
      searches.markAssisted();
      // A listener may have changed the game, which is then reviewed as it now is.
      this.request(past);
    };
    dialogs.open(reviewDialog({ keepPlaying: () => dialogs.close(), review }));
  }

  render(): unknown {
    const { reviews, isCovered } = this.#options;
    const open = reviews.current;
    if (!open) return nothing;
    const { review, table } = open;
    const mayTryAgain = this.#mayUndo(open) || allows(this.#host.controls, 'new');
    const panel = html`<spider-review
      ${ref(this.#panel)}
      exportparts="button"
      ?inert=${isCovered()}
      .review=${review}
      .at=${table.at}
      .movesToShow=${table.movesToShow}
      .mayTryAgain=${mayTryAgain}
      @seek=${({ detail }: CustomEvent<{ at: number; previewed?: Action }>) => reviews.goTo(detail.at, detail.previewed)}
      @try-again=${() => this.#tryAgain(open)}
      @show-win=${() => this.#showWin(open)}
      @cancel=${() => reviews.cancel()}
      @close=${() => reviews.close()}
    ></spider-review>`;
    return keyed(open, panel);
  }

  #open(record: GameRecord): void {
    const { messages, reviews, playback } = this.#options;
    const hasFocus = !!this.#host.shadowRoot?.activeElement;
    playback.stop();
    if (!messages.current?.pinned) messages.close();
    reviews.open(record);
    if (hasFocus) void this.#host.updateComplete.then(() => this.#panel.value?.focus({ preventScroll: true }));
  }

  /** Whether the review is of the unfinished game on the table, and the host lets its moves be taken back. */
  #mayUndo({ isLive }: OpenReview): boolean {
    return isLive && allows(this.#host.controls, 'undo');
  }

  /** A finished game can't be undone, so a practice game sets off from its position. */
  #tryAgain(open: OpenReview): void {
    const { session, reviews, playOn } = this.#options;
    const { review, table } = open;
    if (this.#mayUndo(open)) {
      reviews.close();
      undoTo(session, table.at);
    } else {
      const actions = review.record.actions.slice(0, table.at);
      playOn({ ...review.record, actions, seconds: 0, undos: 0, hints: 0 });
    }
  }

  /** The live game is played out for real, so that the player can take over. Any other win is only shown. */
  #showWin(open: OpenReview): void {
    const { session, reviews, playback } = this.#options;
    const win = winToShow(open.review);
    if (!win) return;
    session.noteWinShown(open.review.record);
    if (!this.#mayUndo(open)) return reviews.showWin(win.at, win.line);
    reviews.close();
    if (undoTo(session, win.at)) playback.start(win.line);
  }
}
