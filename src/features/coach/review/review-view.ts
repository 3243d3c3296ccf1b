import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Core } from '../../../core/element/core.js';
import { windowOf } from '../../../core/page/connection.js';
import { verify } from '../../../engine/verify.js';
import type { GameRecord } from '../../../engine/types.js';
import type { HintController } from '../hints/hint-controller.js';
import type { FinishController } from '../solver/finish-controller.js';
import type { PlaybackController } from '../solver/playback-controller.js';
import type { KnownWin } from '../solver/known-win.js';
import type { WayBack } from '../stuck/way-back.js';
import { noteWinShown } from '../shown-wins.js';
import { undoTo } from '../undo-to.js';
import type { OpenReview } from './open-review.js';
import { analysisPage } from './pages/analysis-page.js';
import { tryPage } from './pages/try-page.js';
import type { Page, PageActions } from './pages/page.js';
import { solverPage } from './pages/solver-page.js';
import { startPage } from './pages/start-page.js';
import type { ReviewController } from './review-controller.js';
import './review-panel.js';

/** The commands that open the panel: the first for the analysis, and the second for the solver. */
export type Door = 'review' | 'solver';

export interface ReviewViewOptions {
  reviews: ReviewController;
  playback: PlaybackController;
  wayBack: WayBack;
  knownWin: KnownWin;
  finisher: FinishController;
  hints: HintController;
  /** Whether the player may have a command. The page may cancel it, or change the game on hearing of it. */
  mayRun(door: Door): boolean;
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

/** Opens the coach's panel, draws it, and carries out what the player asks of the live game from there. */
export class ReviewView {
  readonly #core: Core;
  readonly #options: ReviewViewOptions;
  readonly #panel = createRef<HTMLElement>();
  #door?: Door;

  constructor(core: Core, options: ReviewViewOptions) {
    this.#core = core;
    this.#options = options;
  }

  /** Opens the panel on a past game, or else on the live one. */
  open(door: Door, past?: GameRecord): void {
    const { host, session, dialogs, messages } = this.#core;
    const { reviews, playback, finisher } = this.#options;
    const record = past ?? session.game?.record;
    const verified = verify(record);
    // A player who pressed one of the page's own buttons wants to go on in the panel.
    const takesFocus = !!host.shadowRoot?.activeElement || windowOf(host).navigator.userActivation.isActive;
    dialogs.close();
    if (!verified.ok) return void messages.show({ text: ['badRecord', { why: verified.message }], offers: [] });
    playback.stop();
    this.#door = door;
    const review = reviews.open(record as GameRecord, () => this.#render());
    if (door === 'review' && !review.costsStar) review.showAnalysis();
    else review.showStart();
    if (review.isLive && this.#has('solver')) finisher.look();
    if (takesFocus) void host.updateComplete.then(() => this.#panel.value?.focus({ preventScroll: true }));
  }

  #render(): unknown {
    const { reviews, isHidden } = this.#options;
    const review = reviews.current;
    if (!review) return nothing;
    const panel = html`<spider-review
      ${ref(this.#panel)}
      exportparts="button"
      ?inert=${isHidden()}
      .page=${this.#pageOf(review)}
      .hasBack=${review.page !== 'analysis' && review.page !== 'start' && this.#has('review')}
      @back=${() => this.#goBack(review)}
      @close=${() => reviews.close()}
    ></spider-review>`;
    return keyed(review, panel);
  }

  /** A page's `command()` opens its door whatever `controls` says. */
  #has(door: Door): boolean {
    return door === this.#door || this.#core.commands.isOffered(door);
  }

  #pageOf(review: OpenReview): Page {
    const { t } = this.#core.language;
    const actions = this.#actionsFor(review);
    if (review.choiceTry) return tryPage(t, review, review.choiceTry, actions);
    if (review.page === 'start') return startPage(t, review, actions);
    return review.page === 'solver' ? solverPage(t, review, actions) : analysisPage(t, review, actions);
  }

  #actionsFor(review: OpenReview): PageActions {
    const { commands } = this.#core;
    const { finisher } = this.#options;
    const asksSolver = review.isLive && this.#has('solver');
    const mayGoBack = this.#mayUndo(review) && review.moves > 0;
    return {
      asksSolver,
      hasScrubber: this.#has('review') && review.moves > 0,
      question: asksSolver ? 'ask' : review.won ? 'askShorter' : 'askPast',
      showSolver: () => (review.costsRecord ? review.showStart() : this.#askSolver(review)),
      askSolver: () => this.#askSolver(review),
      showAnalysis: this.#has('review') ? () => this.#showAnalysis(review) : undefined,
      hint: commands.isOffered('hint') ? () => commands.run('hint') : undefined,
      finish: asksSolver ? finisher.offer?.take : undefined,
      showWin: () => this.#showWin(review),
      takeBack: mayGoBack ? () => this.#takeBack(review) : undefined,
      tryAgain: mayGoBack || (review.moves && commands.isOffered('new')) ? () => this.#tryAgain(review) : undefined,
    };
  }

  /** The page has heard of the command that opened the panel, and hears of the other as the player turns to it. */
  #mayPass(door: Door): boolean {
    return door === this.#door || this.#options.mayRun(door);
  }

  #showAnalysis(review: OpenReview): void {
    if (review.analysis || this.#mayPass('review')) review.showAnalysis();
  }

  #askSolver(review: OpenReview): void {
    if (!review.isLive || !this.#has('solver') || this.#mayPass('solver')) review.showSolver();
  }

  #goBack(review: OpenReview): void {
    if (review.costsStar) review.showStart();
    else this.#showAnalysis(review);
  }

  /** Whether the review is of the unfinished game on the table, and the host lets its moves be taken back. */
  #mayUndo({ isLive }: OpenReview): boolean {
    return isLive && this.#core.commands.isOffered('undo');
  }

  /** A finished game can't be undone, so practice sets off from its position. A better line that was seen or found stays on offer. */
  #tryAgain(review: OpenReview): void {
    const { session, dealRequests } = this.#core;
    const { reviews, hints, knownWin } = this.#options;
    const { record, table, choiceTry } = review;
    const before = session.game;
    let hasArrived: boolean;
    if (this.#mayUndo(review)) {
      reviews.close();
      hasArrived = undoTo(session, table.at);
    } else {
      dealRequests.playOn({ ...record, actions: record.actions.slice(0, table.at), seconds: 0, undos: 0, hints: 0 });
      hasArrived = session.game !== before;
    }
    if (hasArrived && (knownWin.lineHere || choiceTry?.isRevealed || choiceTry?.judged?.verdict === 'best'))
      hints.remind();
  }

  #takeBack({ proof }: OpenReview): void {
    const { reviews, wayBack } = this.#options;
    const { lastWinnable, line } = proof.found;
    reviews.close();
    if (lastWinnable !== null) wayBack.goTo(lastWinnable, line);
  }

  /** The live game is played out for real, so that the player can take over. Any other win is only shown. */
  #showWin(review: OpenReview): void {
    const { reviews, playback } = this.#options;
    const { lastWinnable: at, line, shortestLine } = review.proof.found;
    if (at === null) return;
    noteWinShown(this.#core, review.record);
    if (review.won) return review.table.watch(0, shortestLine, { peeks: true });
    const isPlayedOut = at === review.moves ? review.isLive : this.#mayUndo(review);
    if (!isPlayedOut) return review.table.watch(at, line, { peeks: true });
    reviews.close();
    if (undoTo(this.#core.session, at)) playback.start(line);
  }
}
