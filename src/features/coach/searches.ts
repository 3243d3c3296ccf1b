import type { HostSearchOptions } from '../../core/loading/feature-apis.js';
import { demand, expect, isObject } from '../../engine/checks.js';
import type { Session } from '../../core/game/session.js';
import { whenRemoved, type HostElement } from '../../core/page/connection.js';
import { analyseWith, publicAnalysis } from '../../solver/analysis/analyse.js';
import type { Analysis, FullAnalysis } from '../../solver/analysis/analysis-types.js';
import { emptyReview } from '../../solver/review/findings.js';
import type { FullReview, Review } from '../../solver/review/review-types.js';
import { publicReview, REVIEW_MS, reviewWith } from '../../solver/review/review.js';
import { expectMilliseconds, SOLVE_MS, solveWith } from '../../solver/solve.js';
import type { Solution, SolveOptions } from '../../solver/types.js';
import type { Runner } from '../../solver/worker/jobs.js';
import { SharedSearch } from './shared-search.js';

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

/** Runs the solver for the game on the table. No search but a host's analysis outlives the position that it started from. */
export class Searches {
  readonly #session: Session;
  readonly #runner: Runner;
  readonly #running = new Set<AbortController>();
  #hostSolves = new SharedSearch<Solution>();
  #hostReviews = new SharedSearch<FullReview>();
  #hostAnalyses = new SharedSearch<FullAnalysis>();
  #removal = new AbortController();

  constructor(host: HostElement, { session, runner }: { session: Session; runner: Runner }) {
    this.#session = session;
    this.#runner = runner;
    session.onTableChange(() => this.#abortAll());
    whenRemoved(host, () => {
      this.#abortAll();
      this.#removal.abort();
      this.#removal = new AbortController();
    });
  }

  /** Answers the host's `solve()`. If the table changes first, the verdict is `unknown`. */
  async solveForHost(options: SolveOptions): Promise<Solution> {
    const position = this.#session.game?.position;
    const solution = await this.#hostSolves.ask({
      ...readHostOptions('solve', options, SOLVE_MS),
      start: (timeMs, signal) =>
        this.run(async (run) => position && solveWith(run, position, { timeMs, shortenMs: options.shortenMs }), signal),
      isFinal: ({ verdict }) => verdict !== 'unknown',
    });
    // Another caller's answer may have reached a listener, which may have played on.
    if (!solution || this.#session.game?.position !== position) return { verdict: 'unknown' };
    if (solution.verdict !== 'unknown') this.markAssisted();
    return solution;
  }

  /** Answers the host's `review()`. If the table changes first, it has proven nothing. */
  async reviewForHost(options: HostSearchOptions): Promise<Review> {
    const { game } = this.#session;
    const position = game?.position;
    const found = await this.#hostReviews.ask({
      ...readHostOptions('review', options, REVIEW_MS),
      start: (timeMs, signal, onProgress) =>
        this.run(async (run) => game && reviewWith(run, game.record, { timeMs, onProgress }), signal),
      isFinal: ({ lastWinnable, firstLost }) => firstLost === (lastWinnable ?? -1) + 1,
    });
    if (!found || this.#session.game?.position !== position) return publicReview(emptyReview());
    this.markAssisted();
    return publicReview(found);
  }

  /** Answers the host's `analyse()`. An analysis stays true of its record, so a move does not stop it. */
  async analyseForHost(options: Pick<HostSearchOptions, 'signal'>): Promise<Analysis> {
    expect(isObject(options as unknown), 'analyse', '{ signal }', options);
    const { signal } = readHostOptions('analyse', { signal: options.signal }, 0);
    const { game } = this.#session;
    demand(game, 'analyse: no game has been dealt yet');
    const analysis = await this.#hostAnalyses.ask({
      timeMs: Infinity,
      signal,
      start: (_, unwanted) =>
        analyseWith(this.#runner, game.record, { signal: AbortSignal.any([unwanted, this.#removal.signal]) }),
      isFinal: () => true,
    });
    if (this.#session.game?.id === game.id) this.countHint();
    return publicAnalysis(analysis as FullAnalysis);
  }

  /** Gives the work a runner that stops when the table changes or the caller aborts. The result is then undefined. */
  async run<Outcome>(work: (run: Runner) => Promise<Outcome>, caller?: AbortSignal): Promise<Outcome | undefined> {
    const search = new AbortController();
    const signal = caller ? AbortSignal.any([search.signal, caller]) : search.signal;
    this.#running.add(search);
    try {
      return await work(async (job, options) => {
        signal.throwIfAborted();
        const answer = await this.#runner(job, { ...options, signal });
        signal.throwIfAborted();
        return answer;
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#running.delete(search);
    }
  }

  /** Leaves a won game as it is. Marking another fires an event, whose listener may play on. */
  markAssisted(): void {
    const { game } = this.#session;
    if (game && !game.assisted && !game.won) this.#session.amend({ assisted: true });
  }

  /** An analysis tells what the hints would play, so in an unfinished game it counts as one of them. */
  countHint(): void {
    const { game } = this.#session;
    if (game && !game.won) this.#session.amend({ hints: game.hints + 1 });
  }

  #abortAll(): void {
    for (const search of this.#running) search.abort();
    this.#hostSolves = new SharedSearch();
    this.#hostReviews = new SharedSearch();
    this.#hostAnalyses = new SharedSearch();
  }
}
