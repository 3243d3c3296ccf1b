// SQLite blocks the thread that calls it, so each connection to a file has one. This is plain JavaScript, because a
// thread has no loader for TypeScript.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { createClient, LibsqlError } from '@libsql/client/sqlite3';

/** @import { Client, InArgs, ResultSet } from '@libsql/client/sqlite3' */
/** @import { Job } from './driver.js' */

const LOCK_WAIT_MS = 3000;
const PAUSE_MS = 50;

/** @type {Client | undefined} */
let client;

/** @returns {Promise<Client>} */
async function connect() {
  const opened = createClient({ url: workerData, timeout: LOCK_WAIT_MS, concurrency: 1 });
  await opened.execute('PRAGMA secure_delete = ON');
  return opened;
}

function disconnect() {
  client?.close();
  client = undefined;
}

/**
 * @param {Job} job
 * @returns {Promise<ResultSet[]>}
 */
async function runOnce({ statements, isAtomic }) {
  client ??= await connect();
  const all = statements.map(({ sql, parameters }) => ({ sql, args: /** @type {InArgs} */ (parameters) }));
  return isAtomic ? client.batch(all, 'write') : [await client.execute(all[0])];
}

/**
 * Tries again while another process holds the lock, but gives up in time for the error to name it.
 * @param {Job} job
 * @returns {Promise<ResultSet[]>}
 */
async function runPatiently(job) {
  const lastTry = performance.now() + job.deadlineMs - LOCK_WAIT_MS;
  for (;;) {
    try {
      return await runOnce(job);
    } catch (error) {
      if (!(error instanceof LibsqlError && error.code === 'SQLITE_BUSY')) throw error;
      // The driver leaves the refused statement running, which would fail every later commit on that connection.
      disconnect();
      if (performance.now() > lastTry) throw error;
      await sleep(PAUSE_MS * Math.random());
    }
  }
}

parentPort?.on('message', async (/** @type {Job | 'close'} */ job) => {
  if (job === 'close') {
    disconnect();
    return parentPort?.close();
  }
  try {
    const results = await runPatiently(job);
    parentPort?.postMessage({ results: results.map(({ rows }) => rows.map((row) => ({ ...row }))) });
  } catch (error) {
    parentPort?.postMessage({ error: /** @type {Error} */ (error).message });
  }
});
