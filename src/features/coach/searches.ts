import type { HostSearchOptions } from '../../core/loading/feature-apis.js';
import { expect, isObject } from '../../engine/checks.js';
import type { GameRecord, Position } from '../../engine/types.js';
import type { Session } from '../../core/game/session.js';
import { whenRemoved, type HostElement } from '../../core/page/connection.js';
import { emptyReview } from '../../solver/review/findings.js';
import type { FullReview, FullReviewOptions, Review } from '../../solver/review/review-types.js';
import { publicReview, REVIEW_MS } from '../../solver/review/review.js';
import { expectMilliseconds, SOLVE_MS } from '../../solver/solve.js';
import type { Solution, SolveOptions } from '../../solver/types.js';
import { SharedSearch } from './shared-search.js';

export type Solve = (position: Position, options?: SolveOptions) => Promise<Solution>;

export interface Solver {
  solve: Solve;
  review(record: GameRecord, options?: FullReviewOptions): Promise<FullReview>;
}

function readHostOptions(
  method: string,
  options: HostSearchOptions,
  usualMs: number,
): { timeMs: number; signal?: AbortSignal } {
  expect(isObject(options as unknown), method, '{ timeMs, signal }', options);
  const { timeMs = usualMs, signal } = options;
  expect(!signal || signal.throwIfAborted, 'signal', 'an AbortSignal', signal);
  expectMilliseconds({ timeMs });
  return { timeMs, signal: signal || undefined };
}

/** Runs the solver for the game on the table. No search outlives the position that it was started from. */
export class Searches {
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #running = new Set<AbortController>();
  #hostSolves = new SharedSearch<Solution>();
  #hostReviews = new SharedSearch<FullReview>();

  constructor(host: HostElement, { session, ...solver }: { session: Session } & Solver) {
    this.#session = session;
    this.#solver = solver;
    session.onTableChange(() => this.#abortAll());
    whenRemoved(host, () => this.#abortAll());
  }

  /** Answers the host's `solve()`. If the table changes first, the verdict is `unknown`. */
  async solveForHost(options: SolveOptions): Promise<Solution> {
    const position = this.#session.game?.position;
    const solution = await this.#hostSolves.ask({
      ...readHostOptions('solve', options, SOLVE_MS),
      start: (timeMs, signal) =>
        this.run(async ({ solve }) => position && solve(position, { ...options, timeMs }), signal),
      isFinal: ({ verdict }) => verdict !== 'unknown',
    });
    // Another caller's answer may have reached a listener, which may have played on.
    if (!solution || this.#session.game?.position !== position) return { verdict: 'unknown' };
    this.noteVerdict(solution.verdict);
    return solution;
  }

  /** Answers the host's `review()`. If the table changes first, it has proven nothing. */
  async reviewForHost(options: HostSearchOptions): Promise<Review> {
    const { game } = this.#session;
    const position = game?.position;
    const found = await this.#hostReviews.ask({
      ...readHostOptions('review', options, REVIEW_MS),
      start: (timeMs, signal, onProgress) =>
        this.run(async ({ review }) => game && review(game.record, { timeMs, onProgress }), signal),
      isFinal: ({ lastWinnable, firstLost }) => firstLost === (lastWinnable ?? -1) + 1,
    });
    if (!found || this.#session.game?.position !== position) return publicReview(emptyReview());
    this.markAssisted();
    return publicReview(found);
  }

  /** Gives the work a solver that stops when the table changes or the caller aborts. The result is then undefined. */
  async run<Outcome>(work: (solver: Solver) => Promise<Outcome>, caller?: AbortSignal): Promise<Outcome | undefined> {
    const search = new AbortController();
    const signal = caller ? AbortSignal.any([search.signal, caller]) : search.signal;
    const unlessAborted = <Answer>(answer: Answer): Answer => {
      signal.throwIfAborted();
      return answer;
    };
    this.#running.add(search);
    try {
      return await work({
        solve: async (position, options) => unlessAborted(await this.#solver.solve(position, { ...options, signal })),
        review: async (record, options) => unlessAborted(await this.#solver.review(record, { ...options, signal })),
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#running.delete(search);
    }
  }

  /** Any verdict but `unknown` is assistance. */
  noteVerdict(verdict: Solution['verdict']): void {
    if (verdict !== 'unknown') this.markAssisted();
  }

  /** Leaves a won game as it is. Marking another fires an event, whose listener may play on. */
  markAssisted(): void {
    const { game } = this.#session;
    if (game && !game.assisted && !game.won) this.#session.amend({ assisted: true });
  }

  #abortAll(): void {
    for (const search of this.#running) search.abort();
    this.#hostSolves = new SharedSearch();
    this.#hostReviews = new SharedSearch();
  }
}
