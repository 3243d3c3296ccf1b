import type { Action, Position } from '../../../engine/types.js';
import type { MessageController, Offer } from '../../../core/chrome/message/message-controller.js';
import { freshStart, stuckMessage } from '../../../core/chrome/message/endings.js';
import type { CommandRunner } from '../../../core/chrome/commands/command-runner.js';
import type { Game } from '../../../core/game/game.js';
import type { Session } from '../../../core/game/session.js';
import { replay } from '../../../engine/record.js';
import { REVIEW_MS } from '../../../solver/review/review.js';
import { SOLVE_MS } from '../../../solver/solve.js';
import type { KnownWin } from './known-win.js';
import type { PlaybackController } from './playback-controller.js';
import type { Searches, Solver } from '../searches.js';
import { undoTo } from '../undo-to.js';

const SHORTEN_MS = 1000;

interface RequestsHost {
  readonly isConnected: boolean;
}

export interface SolverRequestsOptions {
  session: Session;
  searches: Searches;
  playback: PlaybackController;
  messages: MessageController;
  knownWin: KnownWin;
  commands: CommandRunner;
  /** This is called before a search begins. */
  onAsk(): void;
}

/** Has the solver act on the live game, one request at a time, with its progress on show. */
export class SolverRequests {
  readonly #host: RequestsHost;
  readonly #options: SolverRequestsOptions;
  #request?: AbortController;

  constructor(host: RequestsHost, options: SolverRequestsOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Answers "Show me" by playing a win. */
  show(): Promise<void> {
    const { searches, playback, messages, commands } = this.#options;
    return this.#serve(SOLVE_MS + SHORTEN_MS, async ({ position }, { solve }) => {
      const solution = await solve(position, { shortenMs: SHORTEN_MS });
      searches.noteVerdict(solution.verdict);
      if (!this.#isOnTable(position)) return;
      if (solution.verdict === 'winnable') playback.start(solution.actions);
      else messages.show(stuckMessage(commands, [solution.verdict]));
    });
  }

  /** Answers "Take me back" by undoing to the latest position that is proven winnable. */
  rewind(): Promise<void> {
    const { searches, messages, knownWin, commands } = this.#options;
    return this.#serve(REVIEW_MS, async ({ record, position }, { review }) => {
      const found = await review(record);
      const { lastWinnable, line, firstLost } = found;
      if (lastWinnable !== null || firstLost === 0) searches.markAssisted();
      if (!this.#isOnTable(position)) return;
      knownWin.remember(replay(record, record.actions), record.actions, found);
      if (lastWinnable !== null) this.goBack(lastWinnable, line);
      else messages.show({ text: [firstLost === 0 ? 'hopeless' : 'unknown'], offers: [freshStart(commands)] });
    });
  }

  /** Undoes to a position from which this line wins. */
  goBack(moves: number, line: Action[]): void {
    const { session, messages, knownWin } = this.#options;
    const n = (session.game?.moves ?? 0) - moves;
    if (!undoTo(session, moves) || !this.#host.isConnected) return;
    messages.show({ text: n ? ['rewound', { n }] : ['winnable'], offers: [knownWin.offerToShow(line)] });
  }

  /** Noting a verdict fires an event, and a listener may have played on or removed the element. */
  #isOnTable(position: Position): boolean {
    return this.#options.session.game?.position === position && this.#host.isConnected;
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
