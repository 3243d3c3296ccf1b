import type { ReactiveControllerHost } from 'lit';
import { isWon, play } from '../../../engine/rules.js';
import type { Action, Played, Position } from '../../../engine/types.js';
import type { LitCards, ShownTable } from '../../../core/table/shown-table.js';
import { Playback } from '../playback.js';
import { previewOf } from '../plan-preview.js';

export interface ReviewTableOptions {
  positions: readonly Position[];
  actions: readonly Action[];
  /** Whether the player can't see the table just now. */
  isHidden(): boolean;
}

/** So many of so many moves have been made. */
interface Place {
  at: number;
  moves: number;
}

const marking = (action: Action | undefined): ShownTable['hint'] => action && { action };

/** The table as an action leaves it, but with no card shown that was hidden before. A deal is only marked. */
function withoutPeeking(action: Action, { position, steps }: Extract<Played, { ok: true }>): Partial<ShownTable> {
  if (action === 'deal') return { hint: marking(action) };
  const turnedIn = steps.flatMap(({ kind, column }) => (kind === 'turned' ? [column] : []));
  const columns = position.columns.map((column, index) =>
    turnedIn.includes(index) ? { ...column, down: column.down + 1 } : column,
  );
  return { position: { ...position, columns }, steps: steps.filter(({ kind }) => kind !== 'turned') };
}

/** The table while the panel is open: a position of the game, or a line played from one. It never touches the live game. */
export class ReviewTable {
  readonly #host: ReactiveControllerHost;
  readonly #options: ReviewTableOptions;
  #at = -Infinity;
  #shown: ShownTable = { steps: [], readOnly: true };
  #playback?: Playback;
  /** Where the line that is on the table stands, counted from the start of the game. */
  #linePlace?: Place;

  constructor(host: ReactiveControllerHost, options: ReviewTableOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** How many of the game's actions lead to the position under the scrubber. */
  get at(): number {
    return this.#at;
  }

  /** Where the cards on the table stand: in the game, or in a line that is being shown from there. */
  get place(): Place {
    return this.#linePlace ?? { at: this.#at, moves: this.#options.actions.length };
  }

  get shown(): ShownTable {
    return this.#shown;
  }

  /** The line that is being shown, until its last action is played. */
  get playback(): Playback | undefined {
    return this.#playback?.rest.length ? this.#playback : undefined;
  }

  /** Marks the action that was played next. Given an action, it marks and previews that one instead. */
  goTo(at: number, previewed?: Action): void {
    const { positions, actions } = this.#options;
    // Cards fly from one position to the next, but after a jump they are simply there.
    const isNear = at === this.#at || (Math.abs(at - this.#at) === 1 && this.#shown.position === positions[this.#at]);
    const opening = isNear ? this.#shown.opening : { resumed: true };
    const hint = previewed && previewed !== 'deal' ? { action: previewed, preview: previewOf([previewed]) } : undefined;
    this.stop();
    this.#at = at;
    this.#linePlace = undefined;
    this.#show({
      position: positions[at],
      opening,
      steps: [],
      hint: hint ?? marking(previewed ?? actions[at]),
      lit: undefined,
      readOnly: true,
    });
  }

  /** Lets the player move the cards of a position, after these moves from it. Cards stay lit until the first move. */
  handOver(at: number, moves: readonly Action[], lit?: LitCards): void {
    this.goTo(at);
    this.#show({ lit });
    for (const move of moves) this.play(move);
    this.#show({ steps: [], hint: undefined, readOnly: false });
  }

  takeBack(): void {
    this.#show({ readOnly: true });
  }

  /** Plays a line from a position. Only a line that `peeks` turns cards over and deals. */
  watch(at: number, line: readonly Action[], { peeks = false } = {}): void {
    this.goTo(at);
    this.#show({ hint: marking(line[0]) });
    this.#linePlace = { at, moves: at + line.length };
    this.#playback = new Playback(line, {
      isHidden: this.#options.isHidden,
      play: (action) => this.play(action, { peeks }).ok,
      onChange: () => this.#host.requestUpdate(),
    });
  }

  play(action: Action, { peeks = false } = {}): Played {
    const played = play(this.#shown.position as Position, action);
    if (!played.ok) return played;
    const { position, steps } = played;
    if (this.#linePlace) this.#linePlace.at++;
    this.#show({
      lit: undefined,
      hint: marking(this.#playback?.rest[0]),
      ...(peeks ? { position, steps } : withoutPeeking(action, played)),
      // The last steps would set off the celebration, and this win is not the player's.
      ...(isWon(position) && { steps: [] }),
    });
    return played;
  }

  stop(): void {
    this.#playback?.stop();
  }

  #show(change: Partial<ShownTable>): void {
    this.#shown = { ...this.#shown, ...change };
    this.#host.requestUpdate();
  }
}
