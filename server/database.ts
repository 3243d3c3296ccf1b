import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, LibsqlError, type Client } from '@libsql/client';
import { messageOf } from './errors.js';
import { migrate } from './schema.js';

/** The element gives up after 8 seconds, and should hear the 503 before then. */
export const DEADLINE_MS = 5000;
/** A migration reads every row, and a copy that starts meanwhile waits for it. */
const MIGRATION_DEADLINE_MS = 600_000;
/** SQLite waits for a lock on the server's only thread, so it waits briefly and `patiently` tries again. */
const LOCK_WAIT_MS = 20;
const LONGEST_PAUSE_MS = 300;
/** A lock is waited for during this share of the deadline, so that the error names the lock. */
const LOCK_SHARE = 0.6;

export class DeadlineError extends Error {}

type Work<T> = (client: Client) => Promise<T>;

const isLocked = (error: unknown): boolean => error instanceof LibsqlError && error.code.startsWith('SQLITE_BUSY');

/** Runs `work`, again and again for a while if another process holds the database's lock. */
async function patiently<T>(client: Client, work: Work<T>, patienceMs: number): Promise<T> {
  const end = performance.now() + patienceMs;
  for (let pause = LOCK_WAIT_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await work(client);
    } catch (error) {
      if (!isLocked(error) || client.closed) throw error;
      // The driver leaves the refused statement running, which would fail every later commit on that connection.
      if (client.protocol === 'file') await client.reconnect();
      if (performance.now() > end) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}

interface Connection {
  client: Client;
  close(): void;
}

function connect(url: string, authToken?: string): Connection {
  // Closing the client would leave its HTTP requests open.
  const requests = new AbortController();
  setMaxListeners(Infinity, requests.signal);
  const send = (request: Request): Promise<Response> => fetch(request, { signal: requests.signal });
  const client = createClient({ url, authToken, timeout: LOCK_WAIT_MS, fetch: send });
  return {
    client,
    close() {
      client.close();
      requests.abort();
    },
  };
}

/** A database on which every call ends in time. A remote connection that goes silent is replaced. */
export class Database {
  readonly isFile: boolean;
  readonly #connect: () => Connection;
  /** This is missing after a deadline has passed, until the next call. */
  #connection?: Connection;

  constructor(url: string, authToken?: string) {
    this.#connect = () => connect(url, authToken);
    this.#connection = this.#connect();
    this.isFile = this.#connection.client.protocol === 'file';
  }

  /** Rejects with a DeadlineError if `work` takes too long. It may have been done all the same. */
  async run<T>(work: Work<T>, deadlineMs = DEADLINE_MS): Promise<T> {
    const connection = (this.#connection ??= this.#connect());
    return new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new DeadlineError(`no answer within ${deadlineMs / 1000} s`));
        this.#drop(connection);
      }, deadlineMs);
      patiently(connection.client, work, LOCK_SHARE * deadlineMs)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async close(): Promise<void> {
    // Leaves every score in the one file, so that a copy of it is a backup. If it fails, they stay safe in the log.
    if (this.isFile) await this.#connection?.client.execute('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
    this.#connection?.close();
  }

  #drop(silent: Connection): void {
    if (this.isFile || silent !== this.#connection) return;
    silent.close();
    this.#connection = undefined;
  }
}

const withoutSecrets = (text: string): string => text.replace(/\/\/[^/\s]*@/g, '//').replace(/\?\S*/g, '');

async function prepare(database: Database): Promise<void> {
  // A remote database that is silent from the start must not get the whole time of a migration.
  if (!database.isFile) await database.run((client) => client.execute('SELECT 1'));
  await database.run(async (client) => {
    await migrate(client);
    // Readers then never wait for a writer. Commits are still synced to disk, as they are by default.
    if (database.isFile) await client.execute('PRAGMA journal_mode = WAL');
  }, MIGRATION_DEADLINE_MS);
}

/** A database whose schema is up to date. */
export async function openDatabase(url: string, authToken?: string): Promise<Database> {
  let database: Database | undefined;
  try {
    database = new Database(url, authToken);
    await prepare(database);
    return database;
  } catch (error) {
    await database?.close();
    const reason = !database && /^file:/i.test(url) ? ' (does its folder exist, and can it be written?)' : '';
    throw new Error(withoutSecrets(`cannot open the database ${url} - ${messageOf(error)}`) + reason, { cause: error });
  }
}
