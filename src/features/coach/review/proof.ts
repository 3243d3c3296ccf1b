import type { ReactiveControllerHost } from 'lit';
import type { GameRecord, Position } from '../../../engine/types.js';
import { isSameAction } from '../../../solver/search/lines.js';
import { emptyReview } from '../../../solver/review/findings.js';
import type { FullReview } from '../../../solver/review/review-types.js';
import { reviewWith } from '../../../solver/review/review.js';
import { solveWith } from '../../../solver/solve.js';
import type { Runner } from '../../../solver/worker/jobs.js';
import type { Searches } from '../searches.js';

const PLAINER_WIN_MS = 500;
const SHORTEN_MS = 200;

/** Each is also the key of its name. */
export type Verdict = 'provenWin' | 'undecided' | 'provenLoss';

export interface ProofOptions {
  record: GameRecord;
  positions: readonly Position[];
  /** Whether the player wants above all to know if the last position can be won. */
  isLive: boolean;
  searches: Searches;
  /** This is called with each finding, before the player sees it. */
  onFind?(found: FullReview): void;
}

/** What the solver, which sees every card, has proven about a game. */
export class Proof {
  found = emptyReview();
  /** A search that has `ended` has had all its time, or needed no more. */
  state: 'unasked' | 'searching' | 'stopped' | 'ended' = 'unasked';
  readonly #host: ReactiveControllerHost;
  readonly #options: ProofOptions;
  #search?: AbortController;

  constructor(host: ReactiveControllerHost, options: ProofOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Whether a longer search might prove more. */
  get isCutShort(): boolean {
    const { lastWinnable, firstLost, timedOut } = this.found;
    const hasGap = (firstLost ?? this.#options.positions.length) > (lastWinnable ?? -1) + 1;
    return hasGap && (this.state === 'stopped' || (this.state === 'ended' && timedOut));
  }

  /** How many actions came before the one that is proven to have lost the game. Without that proof, none is blamed. */
  get turningPoint(): number | undefined {
    const { lastWinnable, firstLost } = this.found;
    return lastWinnable !== null && firstLost === lastWinnable + 1 ? lastWinnable : undefined;
  }

  verdictAt(at: number): Verdict {
    const { lastWinnable, firstLost } = this.found;
    if (at <= (lastWinnable ?? -1)) return 'provenWin';
    return at >= (firstLost ?? Infinity) ? 'provenLoss' : 'undecided';
  }

  /** Searches the game. Asked again, it goes on from where it stopped. */
  async look(): Promise<void> {
    const search = (this.#search = new AbortController());
    this.state = 'searching';
    this.#host.requestUpdate();
    await this.#options.searches.run((run) => this.#prove(run), search.signal);
    this.state = search.signal.aborted ? 'stopped' : 'ended';
    this.#host.requestUpdate();
  }

  stop(): void {
    this.#search?.abort();
  }

  async #prove(run: Runner): Promise<void> {
    const { record, positions, isLive } = this.#options;
    const last = record.actions.length;
    const learn = (found: Partial<FullReview>): void => this.#learn(found);
    const isFirstLook = !this.found.bookmark;
    learn(await reviewWith(run, record, { from: this.found, onProgress: learn }));
    if (isLive && isFirstLook && this.verdictAt(last) === 'undecided') {
      const solution = await solveWith(run, positions[last], { shortenMs: SHORTEN_MS });
      if (solution.verdict === 'winnable') learn({ lastWinnable: last, line: solution.actions });
      if (solution.verdict === 'unwinnable') learn({ firstLost: last });
    }
    const at = this.found.lastWinnable;
    if (at === null || at === last) return;
    // A line that was carried over from an earlier position begins by taking moves back, so a fresh one may be plainer.
    const fresh = await solveWith(run, positions[at], { timeMs: PLAINER_WIN_MS, shortenMs: SHORTEN_MS });
    if (fresh.verdict !== 'winnable' || fresh.actions.length >= this.found.line.length) return;
    // As far as the player made the moves of this win, the game could be won.
    const shared = fresh.actions.findIndex(
      (action, step) => at + step === last || !isSameAction(action, record.actions[at + step]),
    );
    learn({ lastWinnable: at + shared, line: fresh.actions.slice(shared) });
  }

  #learn(news: Partial<FullReview>): void {
    this.found = { ...this.found, ...news };
    if (this.found.lastWinnable !== null || this.found.firstLost !== null) this.#options.onFind?.(this.found);
    this.#host.requestUpdate();
  }
}
