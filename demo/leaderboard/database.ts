import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, LibsqlError, type Client } from '@libsql/client';
import { messageOf } from './errors.js';
import { migrate } from './schema.js';

/** SQLite waits for a lock on the server's only thread, so it waits briefly and `patiently` tries again. */
const LOCK_WAIT_MS = 20;
const LONGEST_PAUSE_MS = 300;
const PATIENCE_MS = 3000;
const STARTUP_PATIENCE_MS = 60_000;
const REMOTE_TIMEOUT_MS = 10_000;

const isLocked = (error: unknown): boolean => error instanceof LibsqlError && error.code.startsWith('SQLITE_BUSY');

/** Runs `work`, again and again for a while if another process holds the database's lock. */
export async function patiently<T>(client: Client, work: () => Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pause = LOCK_WAIT_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || client.closed) throw error;
      // The driver leaves the refused statement running, which would fail every later commit on that connection.
      if (client.protocol === 'file') await client.reconnect();
      if (performance.now() > deadline) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}

const fetchOrTimeOut = (request: Request): Promise<Response> =>
  fetch(request, { signal: AbortSignal.timeout(REMOTE_TIMEOUT_MS) });

const withoutSecrets = (text: string): string => text.replace(/\/\/[^/\s]*@/g, '//').replace(/\?\S*/g, '');

async function prepare(client: Client): Promise<void> {
  await migrate(client);
  // Readers then never wait for a writer. Commits are still synced to disk, as they are by default.
  if (client.protocol === 'file') await client.execute('PRAGMA journal_mode = WAL');
}

/** A client of a database whose schema is up to date. */
export async function openDatabase(url: string, authToken?: string): Promise<Client> {
  let opened: Client | undefined;
  try {
    const client = (opened = createClient({ url, authToken, timeout: LOCK_WAIT_MS, fetch: fetchOrTimeOut }));
    await patiently(client, () => prepare(client), STARTUP_PATIENCE_MS);
    return client;
  } catch (error) {
    opened?.close();
    const reason = !opened && /^file:/i.test(url) ? ' (does its folder exist, and can it be written?)' : '';
    throw new Error(withoutSecrets(`cannot open the database ${url} - ${messageOf(error)}`) + reason, { cause: error });
  }
}

export async function closeDatabase(client: Client): Promise<void> {
  // Leaves every score in the one file, so that a copy of it is a backup. If it fails, they stay safe in the log.
  if (client.protocol === 'file') await client.execute('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
  client.close();
}
