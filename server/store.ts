import { setImmediate as nextTurn } from 'node:timers/promises';
import { DeadlineError, type Database } from './database.js';
import { entriesQuery, insertQuery, standingQuery, totalsQuery } from './queries.js';
import { checkedVersion } from './schema.js';
import type { Entry, Filter, Standing, Total, Win } from './types.js';

const MAX_WINS_PER_COMMIT = 100;

interface Waiting {
  win: Win;
  resolve(standing: Standing): void;
  reject(error: unknown): void;
}

export class ScoreStore {
  readonly #database: Database;
  readonly #waiting: Waiting[] = [];
  #writing: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the win is committed. For an id that is already there, it gives the standing of the first. */
  add(win: Win): Promise<Standing> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ win, resolve, reject });
      this.#writing ??= this.#writeWaiting();
    });
  }

  async top(filter: Filter): Promise<Entry[]> {
    const { rows } = await this.#database.run((client) => client.execute(entriesQuery(filter)));
    return rows.map(
      ({ name, score, moves, seconds, undos, hints, variant, suits, seed, date }, index) =>
        ({ rank: index + 1, name, score, moves, seconds, undos, hints, variant, suits, seed, date }) as Entry,
    );
  }

  async totals(filter: Filter): Promise<Total[]> {
    const { rows } = await this.#database.run((client) => client.execute(totalsQuery(filter)));
    return rows.map(({ name, days, score }, index) => ({ rank: index + 1, name, days, score }) as Total);
  }

  /** Rejects unless the database answers and has a schema that this release knows. */
  async check(): Promise<void> {
    await this.#database.run(checkedVersion);
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.close();
  }

  /** Wins that arrive together share a commit, and so one sync to disk or one trip to a remote database. */
  async #writeWaiting(): Promise<void> {
    do {
      await nextTurn();
      const group = this.#waiting.splice(0, MAX_WINS_PER_COMMIT);
      try {
        const standings = await this.#commit(group.map(({ win }) => win));
        group.forEach(({ resolve }, index) => resolve(standings[index]));
      } catch (error) {
        // The wins that queued behind a silent database would otherwise wait out a second deadline.
        if (error instanceof DeadlineError) group.push(...this.#waiting.splice(0));
        for (const { reject } of group) reject(error);
      }
    } while (this.#waiting.length);
    this.#writing = undefined;
  }

  async #commit(wins: Win[]): Promise<Standing[]> {
    const queries = wins.flatMap((win) => [insertQuery(win), standingQuery(win)]);
    const results = await this.#database.run((client) => client.batch(queries, 'write'));
    return wins.map((_, index) => {
      const [inserted, standing] = results.slice(2 * index, 2 * index + 2);
      const { rank, score } = standing.rows[0];
      return { added: inserted.rowsAffected > 0, rank: Number(rank), score: Number(score) };
    });
  }
}
