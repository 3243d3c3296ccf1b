import type { Action, Position } from '../../engine/types.js';
import { isSameAction, reverseOf, winsInEngine } from '../search/lines.js';
import type { FullReview } from './review-types.js';

export const emptyReview = (): FullReview => ({
  lastWinnable: null,
  line: [],
  firstLost: null,
  shortest: null,
  shortestLine: [],
  timedOut: false,
});

/**
 * Keeps what is proven about the positions of a game, which are numbered by the actions that led to them.
 * A win holds for every earlier position and a loss for every later one, so two numbers say it all.
 */
export class Findings {
  /** The last position that is proven winnable, or -1. */
  won = -1;
  /** The first position that is proven lost, or the number after the last. */
  lost: number;
  readonly #positions: readonly Position[];
  readonly #actions: readonly Action[];
  readonly #onChange?: (review: FullReview) => void;
  #line: Action[] = [];
  #shortestLine?: Action[];

  constructor(positions: readonly Position[], actions: readonly Action[], onChange?: (review: FullReview) => void) {
    this.lost = positions.length;
    this.#positions = positions;
    this.#actions = actions;
    this.#onChange = onChange;
  }

  /** Takes over what an earlier search of the same game proved. */
  restore({ lastWinnable, line, firstLost, shortest, shortestLine }: FullReview): void {
    this.won = lastWinnable ?? -1;
    this.lost = firstLost ?? this.lost;
    this.#line = line;
    if (shortest !== null) this.#shortestLine = shortestLine;
  }

  /** Whether every position has its verdict. */
  get isSettled(): boolean {
    return this.lost === this.won + 1;
  }

  get review(): FullReview {
    return {
      lastWinnable: this.won < 0 ? null : this.won,
      line: this.#line,
      firstLost: this.lost < this.#positions.length ? this.lost : null,
      shortest: this.#shortestLine?.length ?? null,
      shortestLine: this.#shortestLine ?? [],
      timedOut: false,
    };
  }

  /** The move that leads from the next position back to this one, if there is one. */
  wayBackTo(at: number): Action | undefined {
    const action = this.#actions[at];
    return action && reverseOf(this.#positions[at], action, this.#positions[at + 1]);
  }

  noteWin(at: number, line: Action[]): void {
    const isShortest = at + line.length < (this.#shortestLine?.length ?? Infinity);
    const isBetterLine = at > this.won || (at === this.won && line.length < this.#line.length);
    if (isShortest) this.#shortestLine = [...this.#actions.slice(0, at), ...line];
    if (isBetterLine) {
      this.won = at;
      for (let next: Action[] | undefined = line; next; next = this.#carryOver()) this.#line = next;
    }
    if (isShortest || isBetterLine) this.#onChange?.(this.review);
  }

  noteLoss(at: number): void {
    this.lost = at;
    while (this.wayBackTo(this.lost - 1)) this.lost--;
    this.#onChange?.(this.review);
  }

  /** Tries to make the winning line serve after the player's next action too, which is far cheaper than a search. */
  #carryOver(): Action[] | undefined {
    const action = this.#actions[this.won];
    if (!action) return undefined;
    const line = this.#line;
    const next = this.#positions[this.won + 1];
    const played = line.findIndex((step) => isSameAction(step, action));
    const wayBack = this.wayBackTo(this.won);
    const reused = played < 0 ? line : line.toSpliced(played, 1);
    // A long game may go to and fro thousands of times, so a line is replayed only where that can gain something.
    const stillWins = played === 0 || ((played > 0 || !wayBack) && winsInEngine(next, reused));
    const carried = stillWins ? reused : wayBack && [wayBack, ...line];
    if (carried) this.won++;
    return carried;
  }
}
