import type { Offer } from '../../core/chrome/message/message-controller.js';
import { offersWayBack, recoveryOffers } from '../../core/chrome/message/recovery-offers.js';
import type { Core } from '../../core/element/core.js';
import type { CoachApi, HostSearchOptions } from '../../core/loading/feature-apis.js';
import type { ShownTable } from '../../core/table/shown-table.js';
import type { GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import { HintController } from './hints/hint-controller.js';
import { ReviewController } from './review/review-controller.js';
import { ReviewView } from './review/review-view.js';
import { Searches, type Solver } from './searches.js';
import { FinishController } from './solver/finish-controller.js';
import { PlaybackController } from './solver/playback-controller.js';
import { solverDialog } from './solver/solver-dialog.js';
import { SolverRequests } from './solver/solver-requests.js';
import { findWinnableDeal } from './winnable-deal.js';

/** Makes and holds everything that advises the player: hints, the solver and the review. */
export class Coach implements CoachApi {
  readonly #core: Core;
  readonly #solver: Solver;
  readonly #searches: Searches;
  readonly #playback: PlaybackController;
  readonly #hints: HintController;
  readonly #requests: SolverRequests;
  readonly #finisher: FinishController;
  readonly #reviews: ReviewController;
  readonly #reviewView: ReviewView;

  constructor(core: Core, solver: Solver) {
    const { host, session, language, announcer, messages, dialogs, dealRequests } = core;
    const recoveryActions = (): Offer[] => recoveryOffers(core);
    const isCovered = (): boolean => dialogs.current !== undefined || session.paused;
    const mayAsk = (): boolean => this.#mayAsk();
    // Advice is about the live game, which a review hides.
    const onAsk = (): void => void this.closeReview();
    const playOn = (record: GameRecord): void => dealRequests.playOn(record);

    const searches = new Searches(host, { session, ...solver });
    const playback = new PlaybackController(host, { session, messages, isHidden: isCovered });
    const reviews = new ReviewController(host, { session, searches, announcer, isHidden: isCovered });
    const shared = { session, searches, playback, messages };
    this.#core = core;
    this.#solver = solver;
    this.#searches = searches;
    this.#playback = playback;
    this.#reviews = reviews;
    this.#hints = new HintController({ session, language, messages, announcer, recoveryActions, onAsk });
    this.#requests = new SolverRequests(host, { ...shared, recoveryActions, onAsk, mayAsk });
    this.#finisher = new FinishController(host, { ...shared, onAsk, mayAsk });
    this.#reviewView = new ReviewView(host, { ...shared, dialogs, reviews, playOn, isCovered });
    host.addController({ hostUpdate: () => session.rest('review', this.isReviewing) });
  }

  get table(): ShownTable {
    const reviewed = this.#reviews.current?.table.shown;
    if (reviewed) return reviewed;
    const position = this.#core.session.game?.position;
    const { shown, suggested } = this.#hints;
    return { position, ...this.#reviews.liveArrival, hint: shown, suggested, readOnly: false };
  }

  get isReviewing(): boolean {
    return this.#reviews.current !== undefined;
  }

  get showsPastGame(): boolean {
    const reviewed = this.#reviews.current?.review.record;
    return !!reviewed && reviewed.id !== this.#core.session.game?.id;
  }

  get longestBeat(): number {
    return this.#playback.longestBeat;
  }

  showHint(): Hint | null {
    return this.#hints.next();
  }

  openSolver(): void {
    const { dialogs } = this.#core;
    const canGoBack = (): boolean => offersWayBack(this.#core);
    dialogs.open(solverDialog({ dialogs, solver: this.#requests, finisher: this.#finisher, offersWayBack: canGoBack }));
  }

  rewind(): void {
    if (this.#mayAsk()) void this.#requests.rewind();
  }

  stopPlayback(): void {
    this.#playback.stop();
  }

  openReview(record?: GameRecord): void {
    this.#reviewView.request(record);
  }

  closeReview(): boolean {
    return this.#reviews.close();
  }

  renderReview(): unknown {
    return this.#reviewView.render();
  }

  solveForHost(options: HostSearchOptions): Promise<Solution> {
    return this.#searches.solveForHost(options);
  }

  reviewForHost(options: HostSearchOptions): Promise<Review> {
    return this.#searches.reviewForHost(options);
  }

  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    return findWinnableDeal(rules, { solve: this.#solver.solve, messages: this.#core.messages, signal });
  }

  /** An offer that uses the solver counts as its command. The page may cancel that, or change the game on hearing of it. */
  #mayAsk(): boolean {
    const { session, commands } = this.#core;
    const position = session.game?.position;
    return commands.mayRun('solver') && session.game?.position === position;
  }
}
