import { addDays, isDay, today } from '../core/deals/days.js';
import { linkTextOf, PUZZLE_PARAMETER } from '../core/deals/links.js';
import { watchAddress } from '../core/page/address-watcher.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../core/page/connection.js';
import { watchDate } from '../core/game/date-watcher.js';
import { watchStorage } from '../core/storage/storage-watcher.js';
import { Store } from '../core/storage/store.js';
import { dailyPuzzle, FIRST_DAY } from '../puzzle-engine/daily.js';
import type { Puzzle } from '../puzzle-engine/types.js';
import type { OwnPuzzleController } from './own-puzzle.js';
import { notePick, pickToReturnTo, type PickedDay } from './picked-day.js';
import { mayYetCount, readProgress } from './progress.js';
import { Sitting, type SittingOptions } from './sitting.js';

export interface PickerHost extends HostElement {
  readonly day: string;
  readonly timezone: string | null;
  readonly storage: string;
  readonly hasUpdated: boolean;
}

export interface PickerOptions extends Pick<SittingOptions, 'onChange' | 'onSolved'> {
  own: OwnPuzzleController;
  onOpen(isFirst: boolean): void;
  onNewDay(): void;
  onBadLink(why: 'puzzleLinkEarly' | 'puzzleLinkBad'): void;
}

/** The link for which each page was last scrolled, so that only the first of its puzzles comes into view. */
const shownLinks = new WeakMap<Document, string>();

/** Decides which puzzle is on the table: the host's own, that of the `day` attribute or a link, today's or a past day's. */
export class PuzzlePicker {
  readonly #host: PickerHost;
  readonly #options: PickerOptions;
  /** Each stays once `storage` has changed, since it may hold writes that wait for room. */
  readonly #stores = new Map<string, Store>();
  #sitting?: Sitting;
  /** The attributes that the sitting was opened for. */
  #setUp?: string;
  #link?: string;
  /** The player came for today's puzzle, went back by the arrows, or followed a link. */
  #cameBy: 'date' | 'arrows' | 'link' = 'date';

  constructor(host: PickerHost, options: PickerOptions) {
    this.#host = host;
    this.#options = options;
    host.addController({ hostUpdate: () => this.#followPage() });
    whenRemoved(host, () => this.#sitting?.stop());
    watchDate(host, options.onNewDay);
    watchAddress(host, () => this.#linkHere !== this.#link && host.requestUpdate());
    watchStorage(host, () => [...this.#stores.values()].filter((store) => store.hasFailedWrites));
    whileConnected(host, (signal) => {
      const view = windowOf(host);
      view.addEventListener('storage', () => this.#sitting?.catchUp(), { signal });
      view.document.addEventListener('visibilitychange', () => view.document.hidden || this.#comeBack(), { signal });
      this.#comeBack();
    });
  }

  /** There is none while a host's puzzle is being proven, or if it was refused. */
  get sitting(): Sitting | undefined {
    return this.#sitting;
  }

  get store(): Store {
    const { storage } = this.#host;
    const store = this.#stores.get(storage) ?? openStore(storage);
    this.#stores.set(storage, store);
    return store;
  }

  /** A page with a date of its own, or a puzzle of its own, stays on it. */
  get offersDays(): boolean {
    return this.#host.day === 'daily' && !this.#options.own.isGiven;
  }

  /** Whether the player may take the puzzle on the table for today's, though it is not. */
  get isStale(): boolean {
    return this.offersDays && this.#cameBy !== 'arrows' && !!this.#sitting && this.#sitting.day !== this.#today();
  }

  /** The day that lies so many after the one on the table, if the player may open it. */
  dayAt(offset: number): string | undefined {
    const shown = this.#sitting?.day;
    const day = shown && addDays(shown, offset);
    return day && (offset < 0 ? day >= FIRST_DAY : day <= this.#today()) ? day : undefined;
  }

  /** Opens the day that the player asks for, or else today. */
  pickDay(day = this.#today()): void {
    this.#cameBy = day === this.#today() ? 'date' : 'arrows';
    notePick(this.#host, this.#link, { day, pickedOn: this.#today() });
    this.#openDay(day);
  }

  get #linkHere(): string | undefined {
    return linkTextOf(windowOf(this.#host).location.href, PUZZLE_PARAMETER);
  }

  #today(): string {
    return today(this.#host.timezone);
  }

  /** Yesterday's puzzle stays while finishing it would keep the streak, unless today's has been begun. */
  #dayToOpen(): string {
    const day = this.#today();
    const yesterday = addDays(day, -1);
    const isLeftOpen = mayYetCount(readProgress(this.store, yesterday), yesterday, day);
    return isLeftOpen && !readProgress(this.store, day).begunOn ? yesterday : day;
  }

  #followPage(): void {
    const { day, timezone, storage } = this.#host;
    const { isGiven, proven } = this.#options.own;
    const setUp = JSON.stringify(isGiven ? [proven] : [day, timezone, storage]);
    const link = this.#linkHere;
    const isNewSetUp = setUp !== this.#setUp;
    const followsLink = !this.#setUp || link !== this.#link || (isNewSetUp && this.#cameBy === 'link');
    const picked = followsLink && this.offersDays ? pickToReturnTo(this.#host, link) : undefined;
    this.#setUp = setUp;
    this.#link = link;
    if (picked) return this.#returnTo(picked);
    if (isNewSetUp) {
      this.#cameBy = 'date';
      if (isGiven) this.#open(proven, null, openStore('none'));
      else this.#openDay(day === 'daily' ? this.#dayToOpen() : day);
    }
    if (followsLink && link !== undefined) this.#followLink(link);
  }

  /** On a later day the player is back for that day's puzzle. */
  #returnTo({ day, pickedOn }: PickedDay): void {
    const isSameDay = pickedOn === this.#today();
    this.#cameBy = isSameDay && day !== pickedOn ? 'arrows' : 'date';
    this.#openDay(isSameDay ? day : this.#dayToOpen());
  }

  /** A chat program may take the punctuation after a link for a part of it. */
  #followLink(link: string): void {
    const { ownerDocument } = this.#host;
    const day = link.replace(/\D{1,8}$/, '');
    const isOnTable = day === this.#sitting?.day;
    if (!this.offersDays && !isOnTable) return;
    if (shownLinks.get(ownerDocument) !== link) {
      void this.#host.updateComplete.then(() => this.#host.scrollIntoView({ block: 'center' }));
    }
    shownLinks.set(ownerDocument, link);
    if (isOnTable) return;
    if (!isDay(day)) return this.#options.onBadLink('puzzleLinkBad');
    if (day > this.#today()) return this.#options.onBadLink('puzzleLinkEarly');
    this.#cameBy = 'link';
    this.#openDay(day);
  }

  /** A player who comes back to a tab on a later day gets what a reload would give, unless a try is under way. */
  #comeBack(): void {
    // A page in the back/forward cache hears of no write.
    this.#sitting?.catchUp();
    if (!this.isStale || this.#cameBy !== 'date' || this.#sitting?.isUnderWay) return;
    const day = this.#dayToOpen();
    if (day !== this.#sitting?.day) this.#openDay(day);
  }

  #openDay(day: string): void {
    this.#open(dailyPuzzle(day), day, this.store);
  }

  #open(puzzle: Puzzle | undefined, day: string | null, store: Store): void {
    const { onChange, onSolved, onOpen } = this.#options;
    const last = this.#sitting;
    last?.stop();
    this.#sitting = puzzle && new Sitting({ puzzle, day, store, today: () => this.#today(), onChange, onSolved });
    onOpen(!last || !this.#host.hasUpdated);
  }
}

/** A failed write is told with the result, and damaged progress only starts afresh, so no problem needs a report. */
function openStore(name: string): Store {
  return new Store(name, () => undefined);
}
