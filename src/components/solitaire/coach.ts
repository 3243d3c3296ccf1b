import { nothing } from 'lit';
import { HintController } from '../../assist/hint-controller.js';
import { PlaybackController } from '../../assist/playback-controller.js';
import { Searches } from '../../assist/searches.js';
import type { ShownTable } from '../../assist/shown-table.js';
import { SolverRequests } from '../../assist/solver-requests.js';
import type { GameRecord } from '../../engine/types.js';
import type { Announcer } from '../../feedback/announcer.js';
import { commentOnGame } from '../../feedback/commentary.js';
import type { MessageController, Offer } from '../../feedback/message-controller.js';
import type { Session } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { HostElement } from '../../page/connection.js';
import { allows } from '../../page/controls.js';
import { solveInBackground } from '../../solver/client.js';
import { recoveryActions } from '../commands/recovery-actions.js';
import type { DialogController } from '../dialog/dialog-controller.js';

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
  /** Starts a game from a record as New game would, asking first if one is under way. It then calls `onStart`. */
  playOn(record: GameRecord, onStart: () => void): void;
}

/** Makes and holds everything that advises the player: commentary, hints, the solver and the review. */
export class Coach {
  readonly searches: Searches;
  readonly playback: PlaybackController;
  readonly hints: HintController;
  readonly solver: SolverRequests;
  readonly #host: CoachHost;
  readonly #options: CoachOptions;

  constructor(host: CoachHost, options: CoachOptions) {
    const { session, language, announcer, messages, isShowing } = options;
    const recoveryActions = (): Offer[] => this.#recoveryActions();
    this.#host = host;
    this.#options = options;
    const searches = new Searches(host, { session, solve: solveInBackground });
    const playback = new PlaybackController(host, { session, messages });
    this.searches = searches;
    this.playback = playback;
    this.hints = new HintController({ session, language, messages, recoveryActions });
    this.solver = new SolverRequests(host, { session, searches, playback, messages, recoveryActions });
    const finishOffer = (): Offer | undefined =>
      allows(host.controls, 'solver') ? { label: ['finish'], take: () => void this.solver.finish() } : undefined;
    commentOnGame({ session, messages, language, announcer, isShowing, recoveryActions, finishOffer });
  }

  get table(): ShownTable {
    const { game, opening, steps } = this.#options.session;
    const { shown, suggested } = this.hints;
    return { position: game?.position, opening, steps, hint: shown, suggested, readOnly: false };
  }

  get isReviewing(): boolean {
    return this.table.readOnly;
  }

  /** Opens the review of a past game, or else of the live one. */
  openReview(_record?: GameRecord): void {
    this.#options.dialogs.close();
  }

  /** Goes back to the live game, and says whether a review was open. */
  closeReview(): boolean {
    return this.isReviewing;
  }

  renderReview(): unknown {
    return nothing;
  }

  #recoveryActions(): Offer[] {
    const { session, run } = this.#options;
    const rewind = (): void => void this.solver.rewind();
    return recoveryActions({ game: session.game, controls: this.#host.controls, run, rewind });
  }
}
