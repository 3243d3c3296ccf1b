import { demand, isWhole } from '../engine/checks.js';
import { OUTCOMES, parseResults, type Result } from './results.js';
import type { Store } from './store.js';

const KEY = 'stats';

const weight = (result?: Result): number => (result ? OUTCOMES.indexOf(result.outcome) : -1);

/**
 * Keeps one result for each record id. Tabs can't lock `localStorage`, so they merge: a result only ever gains weight,
 * and a tab that finds one of its own missing writes it again. A reset starts a new epoch, which beats the old.
 */
export class ResultStore {
  readonly #store: Store;
  readonly #byId = new Map<string, Result>();
  #sorted?: Result[];
  #epoch = 0;
  /** The stored text, as this tab last read or wrote it. */
  #seen?: string;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The results as of the last `sync`, oldest first. The array is the same one until something changes. */
  get all(): readonly Result[] {
    this.#sorted ??= [...this.#byId.values()].sort((a, b) => a.at - b.at);
    return this.#sorted;
  }

  /** Takes in what other tabs wrote, and puts back what they wrote over. */
  sync(): this {
    if (this.#store.text(KEY) === this.#seen) return this;
    const cleared = this.#store.text(KEY) === undefined;
    const stored = this.#store.read(KEY, (data) => {
      demand(isWhole(data.epoch), 'epoch');
      return { epoch: data.epoch, results: parseResults(data) };
    });
    this.#seen = this.#store.text(KEY);
    if (cleared || (stored && stored.epoch > this.#epoch)) this.#empty(stored?.epoch ?? 0);

    const theirs = stored?.epoch === this.#epoch ? stored.results : [];
    this.#merge(theirs);
    const known = new Map(theirs.map((result) => [result.id, result]));
    const overwritten = this.all.some((result) => weight(result) > weight(known.get(result.id)));
    if (overwritten || (stored && stored.epoch < this.#epoch)) this.#write();
    return this;
  }

  /** Notes a game's outcome as of now, and says whether that was news. */
  note(result: Omit<Result, 'at'>): boolean {
    // Every move notes its game as open, so all but the first return here.
    if (result.outcome === 'open' && this.#byId.has(result.id)) return false;
    // Streaks follow this order, so it must survive a system clock that is set back.
    const next = Math.max(Date.now(), (this.sync().all.at(-1)?.at ?? 0) + 1);
    return this.add([{ ...result, at: Math.min(next, Number.MAX_SAFE_INTEGER) }]) > 0;
  }

  /** Merges results in, and says how many of them were news. */
  add(results: readonly Result[]): number {
    const added = this.sync().#merge(results);
    if (added) this.#write();
    return added;
  }

  reset(): void {
    this.sync().#empty(this.#epoch + 1);
    this.#write();
  }

  #empty(epoch: number): void {
    this.#epoch = epoch;
    this.#byId.clear();
    this.#sorted = undefined;
  }

  #merge(results: readonly Result[]): number {
    let added = 0;
    for (const result of results) {
      if (weight(result) <= weight(this.#byId.get(result.id))) continue;
      this.#byId.set(result.id, result);
      this.#sorted = undefined;
      added++;
    }
    return added;
  }

  #write(): void {
    this.#seen = this.#store.write(KEY, { epoch: this.#epoch, results: this.all }) ?? this.#seen;
  }
}
