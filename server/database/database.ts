import { createQueryId, type Compilable, type RawBuilder, type RootOperationNode } from 'kysely';
import { messageOf } from '../errors.js';
import { deadlineOf, type Driver, type Job, type Lane, type Rows } from './driver.js';

export type Query<Row = unknown> = (Compilable<Row> | RawBuilder<Row>) & { toOperationNode(): RootOperationNode };

/** Whatever goes wrong in the database. Its message holds no value of a row. */
export class DatabaseError extends Error {
  /** A key that must be unique is already there. */
  get isConflict(): boolean {
    return (this.cause as { code?: string })?.code === '23505' || this.message.includes('UNIQUE constraint failed');
  }
}

/** The call took too long. It may have been carried out all the same. */
export class DeadlineError extends DatabaseError {}

interface Options {
  lane?: Lane;
  deadlineMs?: number;
}

/** A database of any kind, on which every call ends in time. */
export class Database {
  readonly #driver: Driver;
  readonly #underWay = new Set<AbortController>();
  #isClosed = false;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  get kind(): Driver['kind'] {
    return this.#driver.kind;
  }

  async run<Row>(query: Query<Row>, { lane = 'quick', deadlineMs }: Options = {}): Promise<Row[]> {
    const [rows] = await this.#run([query], { lane, isAtomic: false }, deadlineMs);
    return rows as Row[];
  }

  /** Carries out all of the queries or none, and gives the rows of the last. */
  async transact<Row>(queries: [...Query[], Query<Row>], { lane = 'write', deadlineMs }: Options = {}): Promise<Row[]> {
    return (await this.#run(queries, { lane, isAtomic: true }, deadlineMs)).at(-1) as Row[];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const call of this.#underWay) call.abort(new DatabaseError('the server is closing'));
    await this.#driver.close();
  }

  #run(queries: Query[], how: Pick<Job, 'lane' | 'isAtomic'>, deadlineMs = deadlineOf(how.lane)): Promise<Rows[]> {
    if (this.#isClosed) return Promise.reject(new DatabaseError('the server is closing'));
    const statements = queries.map((query) => {
      const { sql, parameters } = this.#driver.compiler.compileQuery(query.toOperationNode(), createQueryId());
      return { sql, parameters };
    });
    const call = new AbortController();
    this.#underWay.add(call);
    const timer = setTimeout(
      () => call.abort(new DeadlineError(`no answer within ${deadlineMs / 1000} s`)),
      deadlineMs,
    );
    return new Promise<Rows[]>((resolve, reject) => {
      call.signal.addEventListener('abort', () => reject(call.signal.reason));
      this.#driver
        .run({ ...how, statements, deadlineMs }, call.signal)
        .then(resolve, (cause) => reject(new DatabaseError(messageOf(cause) || String(cause.code), { cause })));
    }).finally(() => {
      clearTimeout(timer);
      this.#underWay.delete(call);
    });
  }
}
