import { FinishController } from './solver/finish-controller.js';
import { HintController } from './hints/hint-controller.js';
import { PlaybackController } from './solver/playback-controller.js';
import { ReviewController } from './review/review-controller.js';
import { Searches } from './searches.js';
import type { ShownTable } from '../../core/table/shown-table.js';
import { SolverRequests } from './solver/solver-requests.js';
import type { GameRecord } from '../../engine/types.js';
import type { Announcer } from '../../core/chrome/message/announcer.js';
import { commentOnGame } from '../../core/chrome/message/commentary.js';
import type { MessageController, Offer } from '../../core/chrome/message/message-controller.js';
import type { Session } from '../../core/game/session.js';
import type { LanguageController } from '../../core/i18n/language-controller.js';
import type { HostElement } from '../../core/page/connection.js';
import { reviewInBackground, solveInBackground } from '../../solver/worker/client.js';
import { mayRun } from '../../core/chrome/commands/player-commands.js';
import { offersWayBack, recoveryActions } from '../../core/chrome/commands/recovery-actions.js';
import type { DialogController } from '../../core/chrome/dialog/dialog-controller.js';
import { solverDialog } from './solver/solver-dialog.js';
import { ReviewView } from './review/review-view.js';

type CoachHost = HostElement & { readonly controls: string };

export interface CoachOptions {
  session: Session;
  language: LanguageController;
  announcer: Announcer;
  messages: MessageController;
  dialogs: DialogController;
  /** Whether a game has been drawn yet. */
  isShowing(): boolean;
  /** Asks for a command as its button does. */
  run(command: 'undo' | 'solver' | 'review' | 'new' | 'restart'): void;
  /** Starts a game from a record as New game would, asking first if one is under way. */
  playOn(record: GameRecord): void;
}

/** Makes and holds everything that advises the player: commentary, hints, the solver and the review. */
export class Coach {
  readonly searches: Searches;
  readonly playback: PlaybackController;
  readonly hints: HintController;
  readonly solver: SolverRequests;
  readonly #host: CoachHost;
  readonly #options: CoachOptions;
  readonly #finisher: FinishController;
  readonly #reviews: ReviewController;
  readonly #reviewView: ReviewView;

  constructor(host: CoachHost, options: CoachOptions) {
    const { session, language, announcer, messages, dialogs, isShowing, playOn } = options;
    const recoveryActions = (): Offer[] => this.#recoveryActions();
    const isCovered = (): boolean => dialogs.current !== undefined || session.paused;
    const mayAsk = (): boolean => this.#mayAsk();
    // Advice is about the live game, which a review hides.
    const onAsk = (): void => void this.closeReview();
    this.#host = host;
    this.#options = options;

    // The commentary hears of a move first, and clears the message for whatever the others have to say.
    commentOnGame({ session, messages, language, announcer, isShowing, recoveryActions });
    const searches = new Searches(host, { session, solve: solveInBackground, review: reviewInBackground });
    const playback = new PlaybackController(host, { session, messages, isHidden: isCovered });
    const reviews = new ReviewController(host, { session, searches, announcer, isHidden: isCovered });
    this.searches = searches;
    this.playback = playback;
    this.hints = new HintController({ session, language, messages, announcer, recoveryActions, onAsk });
    this.solver = new SolverRequests(host, { session, searches, playback, messages, recoveryActions, onAsk, mayAsk });
    this.#finisher = new FinishController(host, { session, searches, playback, messages, onAsk, mayAsk });
    this.#reviews = reviews;
    this.#reviewView = new ReviewView(host, {
      session,
      messages,
      dialogs,
      searches,
      playback,
      reviews,
      playOn,
      isCovered,
    });
  }

  get table(): ShownTable {
    const reviewed = this.#reviews.current?.table.shown;
    if (reviewed) return reviewed;
    const position = this.#options.session.game?.position;
    const { shown, suggested } = this.hints;
    return { position, ...this.#reviews.liveArrival, hint: shown, suggested, readOnly: false };
  }

  get isReviewing(): boolean {
    return this.#reviews.current !== undefined;
  }

  /** Whether the table shows another game than the live one. */
  get showsPastGame(): boolean {
    const reviewed = this.#reviews.current?.review.record;
    return !!reviewed && reviewed.id !== this.#options.session.game?.id;
  }

  /** Opens the dialog in which the player asks the solver. */
  openSolver(): void {
    const { session, dialogs } = this.#options;
    const canGoBack = (): boolean => offersWayBack(session.game, this.#host.controls);
    dialogs.open(solverDialog({ dialogs, solver: this.solver, finisher: this.#finisher, offersWayBack: canGoBack }));
  }

  /** Opens the review of a past game, or else of the live one. */
  openReview(record?: GameRecord): void {
    this.#reviewView.request(record);
  }

  /** Goes back to the live game, and says whether a review was open. */
  closeReview(): boolean {
    return this.#reviews.close();
  }

  renderReview(): unknown {
    return this.#reviewView.render();
  }

  /** An offer that uses the solver counts as its command. The page may cancel that, or change the game on hearing of it. */
  #mayAsk(): boolean {
    const { session } = this.#options;
    const position = session.game?.position;
    return mayRun(session, 'solver') && session.game?.position === position;
  }

  #recoveryActions(): Offer[] {
    const { session, run } = this.#options;
    const rewind = (): void => void (this.#mayAsk() && this.solver.rewind());
    return recoveryActions({ game: session.game, controls: this.#host.controls, run, rewind });
  }
}
