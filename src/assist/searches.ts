import { expect, isObject } from '../engine/checks.js';
import type { Position } from '../engine/types.js';
import type { Session } from '../game/session.js';
import { whenRemoved, type HostElement } from '../page/connection.js';
import type { Solution, SolveOptions } from '../solver/types.js';

export type Solve = (position: Position, options?: SolveOptions) => Promise<Solution>;

/** Runs the solver for the game on the table. No search outlives the position that it was started from. */
export class Searches {
  readonly #session: Session;
  readonly #solve: Solve;
  readonly #running = new Set<AbortController>();

  constructor(host: HostElement, { session, solve }: { session: Session; solve: Solve }) {
    this.#session = session;
    this.#solve = solve;
    session.onTableChange(() => this.#abortAll());
    whenRemoved(host, () => this.#abortAll());
  }

  /** Answers the host's `solve()`. If the table changes first, the verdict is `unknown`. */
  async solveForHost(options: SolveOptions): Promise<Solution> {
    expect(isObject(options as unknown), 'solve', '{ timeMs, signal }', options);
    const { signal } = options;
    expect(!signal || signal.throwIfAborted, 'signal', 'an AbortSignal', signal);
    const { game } = this.#session;
    const solveLiveGame = async (solve: Solve): Promise<Solution | undefined> => {
      const solution = game && (await solve(game.position, options));
      if (solution) this.noteVerdict(solution.verdict);
      return solution;
    };
    const solution = await this.run(solveLiveGame, signal);
    if (!solution) signal?.throwIfAborted();
    return solution ?? { verdict: 'unknown' };
  }

  /** Gives the work a solver that stops when the table changes or the caller aborts. The result is then undefined. */
  async run<Outcome>(work: (solve: Solve) => Promise<Outcome>, caller?: AbortSignal): Promise<Outcome | undefined> {
    const search = new AbortController();
    const signal = caller ? AbortSignal.any([search.signal, caller]) : search.signal;
    this.#running.add(search);
    try {
      return await work(async (position, options) => {
        const solution = await this.#solve(position, { ...options, signal });
        signal.throwIfAborted();
        return solution;
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#running.delete(search);
    }
  }

  /** Any verdict but `unknown` makes an unfinished game assisted. That fires an event, whose listener may play on. */
  noteVerdict(verdict: Solution['verdict']): void {
    const { game } = this.#session;
    if (verdict !== 'unknown' && game && !game.assisted && !game.won) this.#session.amend({ assisted: true });
  }

  #abortAll(): void {
    for (const search of this.#running) search.abort();
  }
}
