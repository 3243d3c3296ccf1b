import type { ReactiveControllerHost } from 'lit';
import { play } from '../../../engine/rules.js';
import type { Action, Position } from '../../../engine/types.js';
import type { ShownTable } from '../../../core/table/shown-table.js';

const STEP_MS = 600;

export interface ReviewTableOptions {
  positions: readonly Position[];
  actions: readonly Action[];
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

/** The table during a review: a position of the game, or a win that is being shown. It never touches the live game. */
export class ReviewTable {
  readonly #host: ReactiveControllerHost;
  readonly #options: ReviewTableOptions;
  #at = -Infinity;
  #shown: ShownTable = { steps: [], readOnly: true };
  #toShow?: Action[];
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveControllerHost, options: ReviewTableOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** How many of the game's actions lead to the position under the scrubber. */
  get at(): number {
    return this.#at;
  }

  get shown(): ShownTable {
    return this.#shown;
  }

  /** While a win is being shown, how many of its actions are still to come. */
  get movesToShow(): number | undefined {
    return this.#toShow?.length;
  }

  /** Marks the action that was played next. Given an action, it marks and previews that one instead. */
  goTo(at: number, previewed?: Action): void {
    const action = previewed ?? this.#options.actions[at];
    // Cards fly from one position to the next, but after a jump they are simply there.
    const isNear = Math.abs(at - this.#at) <= 1 && !this.#toShow;
    const opening = isNear ? this.#shown.opening : { resumed: true };
    const hint = action && { action, preview: previewed && previewed !== 'deal' ? [previewed] : [] };
    this.stop();
    this.#at = at;
    this.#show({ position: this.#options.positions[at], opening, steps: [], hint });
  }

  showWin(at: number, line: readonly Action[]): void {
    this.goTo(at, line[0]);
    this.#toShow = [...line];
    this.#timer = setInterval(() => this.#step(), STEP_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#toShow = undefined;
  }

  #step(): void {
    if (this.#options.isHidden()) return;
    const action = this.#toShow?.shift();
    const { position } = this.#shown;
    const played = action && position && play(position, action);
    if (!played || !played.ok) return this.goTo(this.#at);
    const isLast = !this.#toShow?.length;
    // The last steps would set off the celebration, and this win is not the player's.
    this.#show({ position: played.position, steps: isLast ? [] : played.steps, hint: undefined });
  }

  #show(change: Partial<ShownTable>): void {
    this.#shown = { ...this.#shown, ...change };
    this.#host.requestUpdate();
  }
}
