import { sql } from 'kysely';
import { dayNumber } from '../../src/core/deals/days.js';
import type { Database, Query } from '../database/database.js';
import { builder } from '../database/tables.js';
import type { Filter } from '../types.js';
import { totalsQuery, winsQuery, type TotalRow, type WinRow } from './list-queries.js';

const MOST_QUICK_DAYS = 7;
/** Up to this many wins, any list is quick enough to be worked out at every request. */
export const MOST_WINS_ALWAYS_FRESH = 20_000;
const KEPT_MS = 30_000;
/** This many more wins are read than players are wanted, since some players have several. */
const SPARE_WINS = 30;

/** Whether the list passes over every win of more than a week. */
function isLong({ from, to, total }: Filter): boolean {
  return from && to ? dayNumber(to) - dayNumber(from) >= MOST_QUICK_DAYS : Boolean(from || to || total);
}

/** Reads the tables. */
export class Lists {
  readonly #database: Database;
  readonly #kept = new Map<string, Promise<unknown>>();

  constructor(database: Database) {
    this.#database = database;
  }

  wins(filter: Filter): Promise<WinRow[]> {
    return filter.best ? this.#bestOfEach(filter) : this.#read(winsQuery(filter), filter);
  }

  totals(filter: Filter): Promise<TotalRow[]> {
    return this.#read(totalsQuery(filter), filter);
  }

  async boards(): Promise<string[]> {
    const boards = builder.selectFrom('spider_tallies').select('board').distinct().orderBy('board');
    return (await this.#database.run(boards)).map(({ board }) => board);
  }

  /** What `list` gives, or for a long period of a large database, what it gave a short while ago. */
  async recent<T>(filter: Filter, list: () => Promise<T>): Promise<T> {
    if (!isLong(filter) || !(await this.#isLarge())) return list();
    const key = JSON.stringify(filter);
    const kept = this.#kept.get(key);
    if (kept) return kept as Promise<T>;
    const listing = list();
    this.#kept.set(key, listing);
    const drop = (): unknown => this.#kept.get(key) === listing && this.#kept.delete(key);
    setTimeout(drop, KEPT_MS).unref();
    listing.catch(drop);
    return listing;
  }

  forget(): void {
    this.#kept.clear();
  }

  async #isLarge(): Promise<boolean> {
    const latest = builder.selectFrom('spider_scores').select(sql<number>`coalesce(max(id), 0)`.as('id'));
    const [{ id }] = await this.#database.run(latest);
    return id > MOST_WINS_ALWAYS_FRESH;
  }

  #read<Row>(query: Query<Row>, filter: Filter): Promise<Row[]> {
    return this.#database.run(query, { lane: isLong(filter) ? 'slow' : 'quick' });
  }

  /** Reads from the top until it has enough players. Each reading leaves out those that are found, with all their wins. */
  async #bestOfEach(filter: Filter): Promise<WinRow[]> {
    const wanted = filter.offset + filter.limit;
    const page = { ...filter, offset: 0, limit: wanted + SPARE_WINS };
    const bests = new Map<number, WinRow>();
    let wins: WinRow[];
    do {
      wins = await this.#read(winsQuery(page, [...bests.keys()]), filter);
      for (const win of wins) if (!bests.has(win.player)) bests.set(win.player, win);
    } while (bests.size < wanted && wins.length === page.limit);
    // A better win may have come between two readings.
    return [...bests.values()].sort((a, b) => b.score - a.score || a.id - b.id).slice(filter.offset, wanted);
  }
}
