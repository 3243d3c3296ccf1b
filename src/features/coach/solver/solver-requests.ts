import type { Action, Position } from '../../../engine/types.js';
import type { MessageController, Offer } from '../../../core/chrome/message/message-controller.js';
import type { Game } from '../../../core/game/game.js';
import type { Session } from '../../../core/game/session.js';
import { REVIEW_MS } from '../../../solver/review/review.js';
import { SOLVE_MS } from '../../../solver/solve.js';
import type { Solution } from '../../../solver/types.js';
import type { PlaybackController } from './playback-controller.js';
import type { Searches, Solver } from '../searches.js';
import { undoTo } from '../undo-to.js';

const SHORTEN_MS = 1000;
/** Where there is no verdict, an earlier position that has one is looked for this long. */
const LOOK_BACK_MS = 3000;

interface RequestsHost {
  readonly isConnected: boolean;
}

export interface SolverRequestsOptions {
  session: Session;
  searches: Searches;
  playback: PlaybackController;
  messages: MessageController;
  /** What a player who is stuck can do. The last of them starts afresh. */
  recoveryActions(): Offer[];
  /** This is called before a search begins. */
  onAsk(): void;
  /** Whether the player may take an offer of the solver's. */
  mayAsk(): boolean;
}

/** Answers what the player asks of the solver, one request at a time, with its progress on show. */
export class SolverRequests {
  readonly #host: RequestsHost;
  readonly #options: SolverRequestsOptions;
  #request?: AbortController;

  constructor(host: RequestsHost, options: SolverRequestsOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Answers "Can I still win?" */
  ask(): Promise<void> {
    return this.#serve(SOLVE_MS + LOOK_BACK_MS, async (game, solver) => {
      const { position } = game;
      const { verdict } = await solver.solve(position);
      if (verdict === 'unknown' && game.moves) return this.#lookBack(game, solver);
      this.#options.searches.noteVerdict(verdict);
      if (this.#isOnTable(position)) this.#report(verdict);
    });
  }

  /** Answers "Show me" by playing a win. */
  show(): Promise<void> {
    return this.#serve(SOLVE_MS + SHORTEN_MS, async ({ position }, { solve }) => {
      const solution = await solve(position, { shortenMs: SHORTEN_MS });
      this.#options.searches.noteVerdict(solution.verdict);
      if (!this.#isOnTable(position)) return;
      if (solution.verdict === 'winnable') this.#options.playback.start(solution.actions);
      else this.#report(solution.verdict);
    });
  }

  /** Answers "Take me back" by undoing to the latest position that is proven winnable. */
  rewind(): Promise<void> {
    const { searches, messages, recoveryActions } = this.#options;
    return this.#serve(REVIEW_MS, async ({ record, position }, { review }) => {
      const { lastWinnable, line, firstLost } = await review(record);
      if (lastWinnable !== null || firstLost === 0) searches.markAssisted();
      if (!this.#isOnTable(position)) return;
      if (lastWinnable !== null) this.#goBack(lastWinnable, line);
      else messages.show({ text: [firstLost === 0 ? 'hopeless' : 'unknown'], offers: recoveryActions().slice(-1) });
    });
  }

  /** The solver could not tell, so it offers the last position that it knows to be winnable. */
  async #lookBack({ record, position, moves }: Game, { review }: Solver): Promise<void> {
    const { searches, messages } = this.#options;
    const { lastWinnable, line, firstLost } = await review(record, { timeMs: LOOK_BACK_MS });
    if (lastWinnable !== null || firstLost !== null) searches.markAssisted();
    if (!this.#isOnTable(position)) return;
    if (lastWinnable === null) return this.#report(firstLost === null ? 'unknown' : 'unwinnable');
    if (lastWinnable === moves) return this.#goBack(moves, line);
    const goBack: Offer = {
      label: ['rewind'],
      needs: 'undo',
      take: this.#ifAllowed(() => this.#goBack(lastWinnable, line)),
    };
    const key = firstLost === null ? 'unknownButEarlier' : 'lostButEarlier';
    messages.show({ text: [key, { n: moves - lastWinnable }], offers: [goBack] });
  }

  /** The offer keeps the line, since a new search from there might not find it again. */
  #goBack(moves: number, line: Action[]): void {
    const { session, messages, playback } = this.#options;
    const n = (session.game?.moves ?? 0) - moves;
    if (!undoTo(session, moves) || !this.#host.isConnected) return;
    const showMe: Offer = { label: ['show'], take: this.#ifAllowed(() => playback.start(line)) };
    messages.show({ text: n ? ['rewound', { n }] : ['winnable'], offers: [showMe] });
  }

  #ifAllowed(act: () => unknown): () => void {
    return () => void (this.#options.mayAsk() && act());
  }

  /** Noting a verdict fires an event, and a listener may have played on or removed the element. */
  #isOnTable(position: Position): boolean {
    return this.#options.session.game?.position === position && this.#host.isConnected;
  }

  #report(verdict: Solution['verdict']): void {
    const { messages, recoveryActions } = this.#options;
    const showMe: Offer = { label: ['show'], take: this.#ifAllowed(() => this.show()) };
    messages.show({ text: [verdict], offers: verdict === 'winnable' ? [showMe] : recoveryActions() });
  }

  async #serve(progressMs: number, work: (game: Game, solver: Solver) => Promise<void>): Promise<void> {
    const { session, searches, playback, messages, onAsk } = this.#options;
    const { game } = session;
    if (!game || game.won) return;
    onAsk();
    playback.stop();
    this.#request?.abort();
    const request = new AbortController();
    this.#request = request;
    const cancel = (): void => request.abort();
    const offers: Offer[] = [{ label: ['cancel'], take: cancel }];
    const progress = messages.show({ text: ['searching'], progressMs, offers, onClose: cancel });
    await searches.run((solver) => work(game, solver), request.signal);
    messages.withdraw(progress);
  }
}
