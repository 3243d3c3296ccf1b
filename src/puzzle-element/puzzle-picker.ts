import { addDays, today } from '../core/deals/days.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../core/page/connection.js';
import { Store } from '../core/storage/store.js';
import { dailyPuzzle, FIRST_DAY } from '../puzzle-engine/daily.js';
import type { Puzzle } from '../puzzle-engine/types.js';
import type { OwnPuzzleController } from './own-puzzle.js';
import { Sitting, type SittingOptions } from './sitting.js';

export interface PickerHost extends HostElement {
  readonly day: string;
  readonly timezone: string | null;
  readonly storage: string;
}

export interface PickerOptions extends Pick<SittingOptions, 'onChange' | 'onSolved'> {
  own: OwnPuzzleController;
  onOpen(isFirst: boolean): void;
}

/** A failed write is told with the result, and damaged progress only starts afresh, so no problem needs a report. */
const openStore = (name: string): Store => new Store(name, () => undefined);

/** Decides which puzzle is on the table: the host's own, that of the `day` attribute, today's or a past day's. */
export class PuzzlePicker {
  readonly #host: PickerHost;
  readonly #options: PickerOptions;
  #store?: Store;
  #sitting?: Sitting;
  /** The attributes that the sitting was opened for. */
  #setUp?: string;
  /** The date when the player last had today's puzzle before them. */
  #lastToday?: string;

  constructor(host: PickerHost, options: PickerOptions) {
    this.#host = host;
    this.#options = options;
    host.addController({ hostUpdate: () => this.#followHost() });
    whenRemoved(host, () => this.#sitting?.stop());
    whileConnected(host, (signal) => {
      const view = windowOf(host);
      view.addEventListener('storage', () => this.#sitting?.catchUp(), { signal });
      view.document.addEventListener('visibilitychange', () => this.#followClock(), { signal });
      this.#followClock();
    });
  }

  /** There is none while a host's puzzle is being proven, or if it was refused. */
  get sitting(): Sitting | undefined {
    return this.#sitting;
  }

  get store(): Store {
    const { storage } = this.#host;
    if (this.#store?.name !== storage) this.#store = openStore(storage);
    return this.#store;
  }

  /** A page with a date of its own, or a puzzle of its own, stays on it. */
  get offersDays(): boolean {
    return this.#host.day === 'daily' && !this.#options.own.isGiven;
  }

  /** The day that lies so many after the one on the table, if the player may open it. */
  dayAt(offset: number): string | undefined {
    const shown = this.#sitting?.day;
    const day = shown && addDays(shown, offset);
    return day && (offset < 0 ? day >= FIRST_DAY : day <= this.#today()) ? day : undefined;
  }

  openDay(day: string): void {
    if (day === this.#today()) this.#lastToday = day;
    this.#open(dailyPuzzle(day), day, this.store);
  }

  #today(): string {
    return today(this.#host.timezone);
  }

  #followHost(): void {
    const { day, timezone, storage } = this.#host;
    const { isGiven, proven } = this.#options.own;
    const setUp = JSON.stringify(isGiven ? [proven] : [day, timezone, storage]);
    if (setUp === this.#setUp) return;
    this.#setUp = setUp;
    if (!isGiven) this.openDay(day === 'daily' ? this.#today() : day);
    else this.#open(proven, null, openStore('none'));
  }

  /** A tab that is left open overnight moves on to the new puzzle, unless a try is under way. */
  #followClock(): void {
    const sitting = this.#sitting;
    if (!sitting || !this.offersDays) return;
    const isStale = sitting.day === this.#lastToday && sitting.day !== this.#today();
    if (isStale && !sitting.isUnderWay) this.openDay(this.#today());
    this.#host.requestUpdate();
  }

  #open(puzzle: Puzzle | undefined, day: string | null, store: Store): void {
    const { onChange, onSolved, onOpen } = this.#options;
    const last = this.#sitting;
    last?.stop();
    this.#sitting = puzzle && new Sitting({ puzzle, day, store, today: () => this.#today(), onChange, onSolved });
    onOpen(!last);
  }
}
