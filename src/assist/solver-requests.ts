import { hasHiddenCards } from '../engine/cards.js';
import type { Position } from '../engine/types.js';
import type { MessageController, Offer } from '../feedback/message-controller.js';
import type { Game } from '../game/game.js';
import type { Session } from '../game/session.js';
import type { Phrase } from '../i18n/translator.js';
import type { Solution } from '../solver/types.js';
import type { PlaybackController } from './playback-controller.js';
import type { Searches, Solve } from './searches.js';

const SEARCH_MS = 10_000;
const SHORTEN_MS = 1000;
/** "Take me back" gives each position that it tries this long. */
const PROBE_MS = 1500;
/** "Finish" plays this many times as fast as "Show me", and spends as much less on shortening its line. */
const FINISH_PACE = 4;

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
}

/**
 * Finds the latest position of a line that is proven winnable, by halving: whatever leads to a winnable position is
 * winnable too. If there is none, `moves` is -1 and the verdict is that of the opening position.
 */
async function lastWinnable(line: Position[], solve: Solve): Promise<{ moves: number; verdict: Solution['verdict'] }> {
  let proven = -1;
  let beyond = line.length;
  let verdict: Solution['verdict'] = 'unknown';
  for (let at = line.length - 1; beyond - proven > 1; at = Math.floor((proven + beyond) / 2)) {
    ({ verdict } = await solve(line[at], { timeMs: at ? PROBE_MS : SEARCH_MS }));
    if (verdict === 'winnable') proven = at;
    else beyond = at;
  }
  return { moves: proven, verdict: proven < 0 ? verdict : 'winnable' };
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
    return this.#serve(SEARCH_MS, async ({ position }, solve) => {
      const { verdict } = await solve(position, { timeMs: SEARCH_MS });
      this.#options.searches.noteVerdict(verdict);
      if (this.#isOnTable(position)) this.#report(verdict);
    });
  }

  /** Answers "Show me" by playing a win. */
  show(): Promise<void> {
    return this.#serve(SEARCH_MS + SHORTEN_MS, async ({ position }, solve) => {
      const solution = await solve(position, { timeMs: SEARCH_MS, shortenMs: SHORTEN_MS });
      this.#options.searches.noteVerdict(solution.verdict);
      if (!this.#isOnTable(position)) return;
      if (solution.verdict === 'winnable') this.#options.playback.start(solution.actions);
      else this.#report(solution.verdict);
    });
  }

  /** "Finish" is no assistance: with every card in view, the solver knows no more than the player. */
  finish(): Promise<void> {
    const { playback, messages, recoveryActions } = this.#options;
    return this.#serve(SEARCH_MS, async ({ position }, solve) => {
      const limits = { timeMs: SEARCH_MS, shortenMs: SHORTEN_MS / FINISH_PACE };
      const solution = hasHiddenCards(position) ? undefined : await solve(position, limits);
      if (solution?.verdict === 'winnable') playback.start(solution.actions, FINISH_PACE);
      else messages.show({ text: ['noFinish'], offers: recoveryActions() });
    });
  }

  /** Answers "Take me back" by undoing to the latest position that is proven winnable. */
  rewind(): Promise<void> {
    const { session, searches, messages, recoveryActions } = this.#options;
    const probes = 2 + Math.ceil(Math.log2((session.game?.moves ?? 0) + 1));
    return this.#serve(probes * PROBE_MS, async ({ line, moves, position }, solve) => {
      const last = await lastWinnable(line, solve);
      searches.noteVerdict(last.verdict);
      if (last.verdict !== 'winnable') {
        const text: Phrase = [last.verdict === 'unwinnable' ? 'hopeless' : 'unknown'];
        if (this.#isOnTable(position)) messages.show({ text, offers: recoveryActions().slice(-1) });
        return;
      }
      // A listener may change the game at any of these undos.
      for (let at = moves; at > last.moves && this.#isOnTable(line[at]); at--) session.undo();
      if (!this.#isOnTable(line[last.moves])) return;
      this.#report('winnable', last.moves < moves ? ['rewound', { n: moves - last.moves }] : ['winnable']);
    });
  }

  /** Noting a verdict fires an event, and a listener may have played on or removed the element. */
  #isOnTable(position: Position): boolean {
    return this.#options.session.game?.position === position && this.#host.isConnected;
  }

  #report(verdict: Solution['verdict'], text: Phrase = [verdict]): void {
    const { messages, recoveryActions } = this.#options;
    const showMe: Offer = { label: ['show'], take: () => void this.show() };
    messages.show({ text, offers: verdict === 'winnable' ? [showMe] : recoveryActions() });
  }

  async #serve(progressMs: number, work: (game: Game, solve: Solve) => Promise<void>): Promise<void> {
    const { session, searches, playback, messages } = this.#options;
    const { game } = session;
    if (!game || game.won) return;
    playback.stop();
    this.#request?.abort();
    const request = new AbortController();
    this.#request = request;
    const cancel = (): void => request.abort();
    const offers: Offer[] = [{ label: ['cancel'], take: cancel }];
    const progress = messages.show({ text: ['searching'], progressMs, offers, onClose: cancel });
    await searches.run((solve) => work(game, solve), request.signal);
    messages.withdraw(progress);
  }
}
