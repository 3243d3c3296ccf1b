import { setImmediate as nextTurn } from 'node:timers/promises';
import { DatabaseError, DeadlineError, type Database } from '../database/database.js';
import type { Standing, Win } from '../types.js';
import { insertQueries, standingsQuery, storedKeysQuery } from './post-queries.js';
import { keyOf } from './records.js';

const MAX_WINS_PER_COMMIT = 100;

interface Posted {
  /** False if the record's id was already there. */
  isNew: boolean;
  standing: Standing;
}

interface Waiting {
  win: Win;
  resolve(posted: Posted): void;
  reject(error: unknown): void;
}

/** Stores wins. Those that arrive together share a commit, and so one sync to disk. */
export class Posts {
  readonly #database: Database;
  readonly #waiting: Waiting[] = [];
  #writing: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the win is committed. For an id that is already there, it gives the standing of the first. */
  add(win: Win): Promise<Posted> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ win, resolve, reject });
      this.#writing ??= this.#writeWaiting();
    });
  }

  async finish(): Promise<void> {
    await this.#writing;
  }

  async #writeWaiting(): Promise<void> {
    do {
      await nextTurn();
      const group = this.#waiting.splice(0, MAX_WINS_PER_COMMIT);
      try {
        const posted = await this.#commit(group.map(({ win }) => win));
        // A win with no standing was removed between the two steps of the commit, and is new again.
        group.forEach((each, index) => (posted[index] ? each.resolve(posted[index]) : this.#waiting.push(each)));
      } catch (error) {
        // The wins that queued behind a silent database would otherwise wait out a second deadline.
        if (error instanceof DeadlineError) group.push(...this.#waiting.splice(0));
        for (const { reject } of group) reject(error);
      }
    } while (this.#waiting.length);
    this.#writing = undefined;
  }

  /** Nearly every win is new, so it looks for those that are `stored` only after a conflict. */
  async #commit(wins: Win[], stored: string[] = [], triesLeft = wins.length): Promise<(Posted | undefined)[]> {
    const seen = new Set(stored);
    const fresh = wins.filter((win) => !seen.has(keyOf(win)) && seen.add(keyOf(win)));
    try {
      const rows = await this.#database.transact([...(fresh.length ? insertQueries(fresh) : []), standingsQuery(wins)]);
      const standings = new Map(rows.map(({ record_id: key, ...standing }) => [key, standing]));
      return wins.map((win) => {
        const standing = standings.get(keyOf(win));
        return standing && { isNew: fresh.includes(win), standing };
      });
    } catch (error) {
      if (!(error instanceof DatabaseError && error.isConflict && triesLeft)) throw error;
      const rows = await this.#database.run(storedKeysQuery(wins), { lane: 'write' });
      const keys = rows.map((row) => row.record_id);
      return this.#commit(wins, keys, triesLeft - 1);
    }
  }
}
