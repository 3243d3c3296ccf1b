import type { Core } from '../../core/element/core.js';
import type { CoachApi, HostSearchOptions } from '../../core/loading/feature-apis.js';
import type { ShownTable } from '../../core/table/shown-table.js';
import type { Action, GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import type { Analysis } from '../../solver/analysis/analysis-types.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import { HintController } from './hints/hint-controller.js';
import { ReviewController } from './review/review-controller.js';
import { ReviewView, type Door } from './review/review-view.js';
import { Searches, type Solver } from './searches.js';
import { FinishController } from './solver/finish-controller.js';
import { KnownWin } from './solver/known-win.js';
import { PlaybackController } from './solver/playback-controller.js';
import { SolverRequests } from './solver/solver-requests.js';
import { findWinnableDeal } from './winnable-deal.js';

/** Makes and holds everything that advises the player: the hints, the panel and the solver. */
export class Coach implements CoachApi {
  readonly #core: Core;
  readonly #solver: Solver;
  readonly #searches: Searches;
  readonly #playback: PlaybackController;
  readonly #hints: HintController;
  readonly #requests: SolverRequests;
  readonly #reviews: ReviewController;
  readonly #reviewView: ReviewView;

  constructor(core: Core, solver: Solver) {
    const { host, session, language, announcer, messages, dialogs } = core;
    const isHidden = (): boolean => dialogs.current !== undefined || session.paused;
    const mayRun = (door: Door): boolean => this.#mayRun(door);
    const mayAsk = (): boolean => mayRun('solver');
    // Advice is about the live game, which a review hides.
    const onAsk = (): void => void this.closeReview();

    const searches = new Searches(host, { session, ...solver });
    const playback = new PlaybackController(host, { session, messages, isHidden });
    const knownWin = new KnownWin({ session, language, messages, playback, mayAsk });
    const shared = { session, language, announcer, messages, searches, playback, knownWin };
    const reviews = new ReviewController(host, { ...shared, isHidden });
    const hints = new HintController({ ...shared, recovery: core, onAsk });
    const requests = new SolverRequests(host, { ...shared, recovery: core, onAsk });
    const finisher = new FinishController(host, { ...shared, onAsk, mayAsk });
    this.#core = core;
    this.#solver = solver;
    this.#searches = searches;
    this.#playback = playback;
    this.#reviews = reviews;
    this.#hints = hints;
    this.#requests = requests;
    this.#reviewView = new ReviewView(core, {
      reviews,
      playback,
      requests,
      finisher,
      hints,
      mayRun,
      isCovered: isHidden,
    });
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
    const reviewed = this.#reviews.current?.record;
    return !!reviewed && reviewed.id !== this.#core.session.game?.id;
  }

  get longestBeat(): number {
    return (this.#reviews.current?.table.playback ?? this.#playback).longestBeat;
  }

  showHint(): Hint | null {
    return this.#hints.next();
  }

  openSolver(): void {
    this.#reviewView.open('solver');
  }

  rewind(): void {
    if (this.#mayRun('solver')) void this.#requests.rewind();
  }

  stopPlayback(): void {
    this.#playback.stop();
  }

  openReview(record?: GameRecord): void {
    this.#reviewView.open('review', record);
  }

  closeReview(): boolean {
    return this.#reviews.close();
  }

  tryOut(action: Action): void {
    this.#reviews.current?.lesson?.play(action);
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

  analyseForHost(options: HostSearchOptions): Promise<Analysis> {
    return this.#searches.analyseForHost(options);
  }

  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    return findWinnableDeal(rules, { solve: this.#solver.solve, messages: this.#core.messages, signal });
  }

  /** An offer counts as the command that it stands for. The page may cancel that, or change the game on hearing of it. */
  #mayRun(door: Door): boolean {
    const { session, commands } = this.#core;
    const position = session.game?.position;
    return commands.mayRun(door) && session.game?.position === position;
  }
}
