import { expect, isObject } from '../engine/checks.js';
import type { Position } from '../engine/types.js';
import type { Game } from '../game/game.js';
import { solveInBackground } from '../solver/client.js';
import type { Solution, SolveOptions } from '../solver/types.js';
import type { App } from './app.js';
import { hasHiddenCards, waysOn } from './feedback.js';
import type { Offer, Phrase } from './notices.js';

const SEARCH_MS = 10_000;
const SHORTEN_MS = 1000;
/** For each position that "Take me back" tries. */
const PROBE_MS = 1500;

type Search = (position: Position, options?: SolveOptions) => Promise<Solution>;

/** Puts the solver at the service of the player and the host. No answer outlives the position that it is about. */
export class Assistant {
  readonly #app: App;
  #position = new AbortController();
  #request?: AbortController;
  #searches = 0;

  constructor(app: App) {
    this.#app = app;
  }

  stop(): void {
    // Aborting builds an exception, which is too dear to do on every move for nothing.
    if (!this.#searches) return;
    this.#position.abort();
    this.#position = new AbortController();
  }

  /** For the host. If the table changes first, the answer is `unknown`. */
  async solve(options: SolveOptions): Promise<Solution> {
    expect(isObject(options as unknown), 'solve', '{ timeMs, signal }', options);
    expect(!options.signal || options.signal.throwIfAborted, 'signal', 'an AbortSignal', options.signal);
    this.#app.dealer.settle();
    const { game } = this.#app;
    const solution = game && (await this.#whileCurrent(options.signal, (search) => search(game.position, options)));
    options.signal?.throwIfAborted();
    return solution ? this.#tell(game, solution) : { verdict: 'unknown' };
  }

  ask(): Promise<void> {
    return this.#serve(SEARCH_MS, async (game, search) => {
      const { position } = game;
      const { verdict } = this.#tell(game, await search(position));
      if (this.#isOnTable(position)) this.#report(verdict);
    });
  }

  show(): Promise<void> {
    return this.#serve(SEARCH_MS + SHORTEN_MS, async (game, search) => {
      const { position } = game;
      const solution = this.#tell(game, await search(position, { shortenMs: SHORTEN_MS }));
      if (!this.#isOnTable(position)) return;
      if (solution.verdict === 'winnable') this.#app.playback.start(solution.actions, 1);
      else this.#report(solution.verdict);
    });
  }

  /** With every card in view the solver knows no more than the player, so this is no assistance. */
  finish(): Promise<void> {
    return this.#serve(SEARCH_MS, async (game, search) => {
      const solution = hasHiddenCards(game) ? undefined : await search(game.position, { shortenMs: SHORTEN_MS / 4 });
      if (solution?.verdict === 'winnable') this.#app.playback.start(solution.actions, 4);
      else this.#app.notices.show({ say: ['noFinish'], offers: waysOn(this.#app) });
    });
  }

  /** Whatever leads to a winnable position is winnable too, so the latest one is found by halving. */
  rewind(): Promise<void> {
    const probes = 2 + Math.ceil(Math.log2((this.#app.game?.moves ?? 0) + 1));
    return this.#serve(probes * PROBE_MS, async (game, search) => {
      const { line, moves } = game;
      let [proven, beyond] = [-1, moves + 1];
      let solution: Solution = { verdict: 'unknown' };
      for (let at = moves; beyond - proven > 1; at = (proven + beyond) >> 1) {
        solution = await search(line[at], { timeMs: at ? PROBE_MS : SEARCH_MS });
        if (solution.verdict === 'winnable') proven = at;
        else beyond = at;
      }
      const { notices, session } = this.#app;
      if (proven < 0) {
        const hopeless = this.#tell(game, solution).verdict === 'unwinnable';
        if (!this.#isOnTable(line[moves])) return;
        const offers = waysOn(this.#app).slice(-1);
        return void notices.show({ say: [hopeless ? 'hopeless' : 'unknown'], offers });
      }
      this.#tell(game, { verdict: 'winnable', actions: [] });
      // A listener may change the game at any of these undos.
      for (let at = moves; at > proven && this.#isOnTable(line[at]); at--) session.undo();
      if (!this.#isOnTable(line[proven])) return;
      this.#report('winnable', proven < moves ? ['rewound', { n: moves - proven }] : undefined);
    });
  }

  /** Telling fires an event, and a listener may have played on or removed the element. */
  #isOnTable(position: Position): boolean {
    return this.#app.game?.position === position && this.#app.host.isConnected;
  }

  #tell(game: Game, solution: Solution): Solution {
    if (solution.verdict !== 'unknown' && !game.assisted && !game.won)
      this.#app.session.amend(game, { assisted: true });
    this.#app.host.requestUpdate();
    return solution;
  }

  #report(verdict: Solution['verdict'], say: Phrase = [verdict]): void {
    const show: Offer = { say: ['show'], take: () => void this.show() };
    this.#app.notices.show({ say, offers: verdict === 'winnable' ? [show] : waysOn(this.#app) });
  }

  /** Runs one request of the player's at a time, with its progress on show and a way to cancel it. */
  async #serve(progressMs: number, work: (game: Game, search: Search) => Promise<void>): Promise<void> {
    const { game, notices, dialogs, playback } = this.#app;
    if (!game || game.won) return;
    dialogs.close();
    playback.stop();
    this.#request?.abort();
    const request = (this.#request = new AbortController());
    const cancel = (): void => request.abort();
    const notice = notices.show({
      say: ['searching'],
      progressMs,
      offers: [{ say: ['cancel'], take: cancel }],
      onClose: cancel,
    });
    await this.#whileCurrent(request.signal, (search) => work(game, search));
    notices.withdraw(notice);
  }

  /** Resolves to undefined if the table changes, the element leaves or the caller aborts. */
  async #whileCurrent<T>(
    caller: AbortSignal | undefined,
    work: (search: Search) => Promise<T>,
  ): Promise<T | undefined> {
    const signal = AbortSignal.any([this.#position.signal, ...(caller ? [caller] : [])]);
    this.#searches++;
    try {
      return await work(async (position, options) => {
        const solution = await solveInBackground(position, { timeMs: SEARCH_MS, ...options, signal });
        signal.throwIfAborted();
        return solution;
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#searches--;
    }
  }
}
