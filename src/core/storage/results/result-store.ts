import { isObject } from '../../../engine/checks.js';
import { randomId } from '../random-id.js';
import { makeResultPage, RESULT_PAGE, type ResultPage } from './result-page.js';
import { dealKey, isNews, type Result, type ResultList } from './results.js';
import type { Store } from '../store.js';

const PAGE_KEYS = 'results:';
const ROWS_IN_PAGE = 200;

/** A result that is dated further ahead than this came from a wrong clock. */
const CLOCK_SLACK_MS = 86_400_000;

const isAhead = ({ at }: Result, now: number): boolean => at > now + CLOCK_SLACK_MS;

const newKey = (): string => PAGE_KEYS + randomId();

/**
 * Keeps one result for each record id, in pages. Tabs see each other's writes late, so no page is ever written over.
 * A change goes under a new key, with all that was in the pages which it replaces. Two tabs that do so in one instant
 * leave some rows twice, and lose none.
 */
export class ResultStore {
  readonly #store: Store;
  /** A page that can't be read is here too, with no value, so that it is tried only once. */
  readonly #pages = new Map<string, ResultPage | undefined>();
  readonly #byId = new Map<string, Result>();
  readonly #keyById = new Map<string, string>();
  /** These pages share a game with another, and are merged at the next write. */
  readonly #overlapping = new Set<string>();
  #epoch = 0;
  #sorted?: Result[];

  constructor(store: Store) {
    this.#store = store;
  }

  /** The results as of the last `sync`, oldest first. The array is the same one until something changes. */
  get all(): readonly Result[] {
    const now = Date.now();
    // Those from a wrong clock go first, since they were played before any that is noted now.
    this.#sorted ??= [...this.#byId.values()].sort((a, b) => +isAhead(b, now) - +isAhead(a, now) || a.at - b.at);
    return this.#sorted;
  }

  /** The entries that a later release wrote and that can be exported, one for each id. */
  get unknown(): readonly unknown[] {
    const entries = this.#standingPages.flatMap(([, page]) => page.unknown).filter(isObject);
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  }

  get #standingPages(): [string, ResultPage][] {
    return [...this.#pages].filter((entry): entry is [string, ResultPage] => entry[1]?.epoch === this.#epoch);
  }

  get(id: string): Result | undefined {
    return this.#byId.get(id);
  }

  /** Takes in what other tabs have written. */
  sync(): this {
    const keys = this.#store.keys(PAGE_KEYS);
    if (keys.length !== this.#pages.size || !keys.every((key) => this.#pages.has(key))) this.#readPages(keys);
    return this;
  }

  /** Notes a game's outcome as of now, and says whether that was news. */
  note(outcome: Omit<Result, 'at'>): boolean {
    // Every move notes its game as open, so all but the first return here.
    if (outcome.outcome === 'open' && this.#byId.has(outcome.id)) return false;
    // Streaks follow this order, so it must survive a system clock that is set back.
    const now = Date.now();
    const last = this.sync().all.findLast((each) => !isAhead(each, now));
    const result = { ...outcome, before: this.#historyOf(outcome), at: Math.max(now, (last?.at ?? 0) + 1) };
    if (!isNews(result, this.get(result.id))) return false;
    const { all } = this;
    const replaced = this.get(result.id);
    this.keep({ results: [result], unknown: [] });
    // It is the latest, so the rest need not be sorted again.
    this.#sorted = (replaced ? all.toSpliced(all.lastIndexOf(replaced), 1) : all).concat(this.get(result.id) ?? []);
    return true;
  }

  /** Takes back the giving up of a game. */
  reopen(id: string): void {
    const result = this.sync().get(id);
    if (result?.outcome !== 'abandoned') return;
    this.#byId.delete(id);
    this.keep({ results: [{ ...result, outcome: 'open' }], unknown: [] });
  }

  /** Files a win under the name that the player gave for it. */
  name(id: string, name: string): void {
    const result = this.sync().get(id);
    if (result && !result.name) this.keep({ results: [{ ...result, name }], unknown: [] });
  }

  /** Stores all that is new in the list, and says how many results were. With no room it stores nothing, and gives undefined. */
  add(list: ResultList): number | undefined {
    const news = this.sync().#newsIn(list);
    return this.#writeTidily(news) ? news.results.length : undefined;
  }

  /** Unlike `add`, this waits for room if it must, in a page of its own. The keys that it replaces go once it is stored. */
  keep(list: ResultList, replaces: readonly string[] = []): void {
    const news = this.#newsIn(list);
    if (this.#writeTidily(news)) return replaces.forEach((key) => this.#store.remove(key));
    const [key, page] = [newKey(), { ...news, epoch: this.#epoch }];
    this.#store.write(key, makeResultPage(page), replaces);
    this.#replacePages([], new Map([[key, page]]));
  }

  reset(): void {
    this.sync();
    for (const [key, page] of this.#pages) if (page) this.#store.remove(key);
    this.#store.write(newKey(), makeResultPage({ epoch: this.#epoch + 1, results: [], unknown: [] }));
    this.sync();
  }

  #historyOf(attempt: Omit<Result, 'at'>): Result['before'] {
    const others = this.all.filter(
      (other) => other.seed === attempt.seed && other.id !== attempt.id && dealKey(other) === dealKey(attempt),
    );
    return others.some(({ outcome }) => outcome === 'won') ? 'won' : others.length ? 'played' : 'none';
  }

  #readPages(keys: string[]): void {
    const known = new Map(this.#pages);
    for (const each of [this.#pages, this.#byId, this.#keyById, this.#overlapping]) each.clear();
    this.#sorted = undefined;
    for (const key of keys) this.#pages.set(key, known.get(key) ?? this.#store.read(key, RESULT_PAGE));
    this.#epoch = Math.max(0, ...[...this.#pages.values()].map((page) => page?.epoch ?? 0));
    for (const [key, page] of this.#standingPages) this.#index(key, page);
  }

  #index(key: string, { results }: ResultPage): void {
    for (const result of results) {
      const other = this.#keyById.get(result.id);
      if (other !== undefined && this.#pages.has(other)) this.#overlapping.add(key).add(other);
      this.#keyById.set(result.id, key);
      if (!isNews(result, this.get(result.id))) continue;
      this.#byId.set(result.id, result);
      this.#sorted = undefined;
    }
  }

  #newsIn({ results, unknown }: ResultList): ResultList {
    const news = new Map<string, Result>();
    for (const result of results) {
      if (isNews(result, news.get(result.id) ?? this.get(result.id))) news.set(result.id, result);
    }
    const knownIds = new Set(this.unknown.filter(isObject).map(({ id }) => id));
    return {
      results: [...news.values()],
      unknown: unknown.filter((entry) => isObject(entry) && !knownIds.has(entry.id)),
    };
  }

  /** Writes the news together with the pages that have room or need mending, and says whether storage took it all. */
  #writeTidily({ results, unknown }: ResultList): boolean {
    if (!results.length && !unknown.length) return true;
    const epoch = this.#epoch;
    const replaced = this.#keysToRewrite(results);
    const carried = replaced.flatMap((key) => this.#pages.get(key) ?? []).filter((page) => page.epoch === epoch);
    const current = carried.flatMap((page) => page.results).map((result) => this.get(result.id) ?? result);
    const rows = [...new Map([...current, ...results].map((result) => [result.id, result])).values()];
    const pages = new Map<string, ResultPage>();
    for (let start = 0; start < rows.length; start += ROWS_IN_PAGE) {
      pages.set(newKey(), { epoch, results: rows.slice(start, start + ROWS_IN_PAGE), unknown: [] });
    }
    if (unknown.length) pages.set(newKey(), { epoch, results: [], unknown });
    const values = new Map([...pages].map(([key, page]) => [key, makeResultPage(page)]));
    if (!this.#store.writeAll(values, replaced)) return false;
    this.#replacePages(replaced, pages);
    return true;
  }

  /** A page with an entry that this release does not understand is left as it is. */
  #keysToRewrite(news: readonly Result[]): string[] {
    const changed = new Set(news.map(({ id }) => this.#keyById.get(id)));
    const isUntidy = (key: string, page: ResultPage): boolean =>
      page.results.length < ROWS_IN_PAGE || changed.has(key) || this.#overlapping.has(key);
    return [...this.#pages]
      .filter(([key, page]) => page && (page.epoch < this.#epoch || (!page.unknown.length && isUntidy(key, page))))
      .map(([key]) => key);
  }

  #replacePages(replaced: readonly string[], pages: ReadonlyMap<string, ResultPage>): void {
    for (const key of replaced) this.#pages.delete(key);
    for (const [key, page] of pages) {
      this.#pages.set(key, page);
      this.#index(key, page);
    }
  }
}
