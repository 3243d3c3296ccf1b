import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { deadlineOf } from '../../server/database/driver.js';
import { startLeaderboard } from '../../server/server.js';
import { WINS } from './cases.js';

const MAIN = fileURLToPath(new URL('../../server/main.ts', import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), 'leaderboard-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newDatabase = () => pathToFileURL(join(scratch, `${randomUUID()}.db`)).href;

let databaseServer;

/** From now on the tests of this process run on this PostgreSQL server. */
export const usePostgres = (server) => (databaseServer = server);

/** An empty database of the kind that is under test. */
export const emptyDatabase = async () => databaseServer?.newDatabase() ?? newDatabase();

/** Whether the database's files hold this text. PostgreSQL's write-ahead log is left out, as the manual says. */
export async function filesHold(db, text) {
  const files = (await databaseServer?.dataFiles(db)) ?? ['', '-wal', '-journal'].map((end) => fileURLToPath(db) + end);
  // Closing a file in this process would release the locks that SQLite has on it.
  return spawnSync('grep', ['-qsF', '-e', text, ...files]).status === 0;
}

export const SECRET = 'a secret of thirty-two characters';
export const ADMIN_TOKEN = 'the moderator types this long line';

export const newKey = () => randomBytes(16).toString('base64url');

/** A token as a host would sign it, by default good for an hour. */
export function tokenOf(claims, secret = SECRET) {
  const parts = [{ alg: 'HS256' }, { exp: Math.floor(Date.now() / 1000) + 3600, ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** A real win under a new id. By default it scores 3022. */
export function winRecord(changes = {}, { variant, suits, seed, actions } = WINS[0]) {
  const counters = { seconds: 300, undos: 0, hints: 0, assisted: false };
  return { v: 1, id: randomUUID(), variant, suits, seed, actions, ...counters, ...changes };
}

export async function send(url, init) {
  const response = await fetch(url, init);
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export function clientOf(url) {
  return {
    url,
    post: (name, record = winRecord(), headers = {}) =>
      send(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...headers },
        body: JSON.stringify({ name, record }),
      }),
    /** Posts a win with these fields, which may replace its record. */
    postWith: (fields, search = '') =>
      send(url + search, { method: 'POST', body: JSON.stringify({ record: winRecord(), ...fields }) }),
    withdraw: (body) => send(url, { method: 'DELETE', body: JSON.stringify(body) }),
    admin: (path, method = 'GET', body) =>
      send(new URL(`/admin/${path}`, url), {
        method,
        headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
        body: body && JSON.stringify(body),
      }),
    entries: async (query = {}) => (await send(`${url}?${new URLSearchParams(query)}`)).body.entries,
  };
}

/** A server in this process, closed when the test ends. */
export async function serve(t, options = {}) {
  const { db = await emptyDatabase() } = options;
  const { url, close } = await startLeaderboard({ port: 0, rate: 0, adminToken: ADMIN_TOKEN, ...options, db });
  t.after(close);
  return { ...clientOf(url), db, close };
}

/** The program in a process of its own. `ready` gives a client; `ended` gives the exit code and standard error. */
export function runProgram(t, variables = {}) {
  const env = { PATH: process.env.PATH, PORT: '0', LEADERBOARD_RATE: '0', ...variables };
  const child = spawn(process.execPath, ['--import', import.meta.resolve('tsx'), MAIN], { env, cwd: scratch });
  t.after(() => child.kill('SIGKILL'));
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const ended = once(child, 'close').then(([code]) => ({ code, errors }));
  const ready = () =>
    Promise.race([
      once(child.stdout, 'data').then(([text]) => clientOf(String(text).match(/http\S+/)[0])),
      ended.then(() => Promise.reject(new Error(`The server ended: ${errors}`))),
    ]);
  return { child, ready, ended };
}

/** Runs SQL as a site's owner would, and gives plain rows. */
export async function query(db, statement) {
  if (db.startsWith('postgres')) return databaseServer.query(statement, db);
  const client = createClient({ url: db, timeout: 5000 });
  try {
    return (await client.execute(statement)).rows.map((row) => ({ ...row }));
  } finally {
    client.close();
  }
}

/** Makes the deadline of a call to the database pass quickly, until `setTimeout`'s mock is restored. */
export function shortenDeadline(t) {
  const { setTimeout } = globalThis;
  t.mock.method(globalThis, 'setTimeout', (run, ms, ...rest) =>
    setTimeout(run, ms === deadlineOf('write') ? 300 : ms, ...rest),
  );
}

/** Checks that a frozen database gives the answers that it once gave, and that it still knows its player. */
export async function assertFrozenAnswers(board, file) {
  const { answers, sender, player } = JSON.parse(readFileSync(new URL(`../frozen/${file}`, import.meta.url), 'utf8'));
  for (const [path, body] of Object.entries(answers)) {
    const answer = await send(new URL(path, board.url), { headers: { Authorization: `Bearer ${ADMIN_TOKEN}` } });
    assert.deepEqual(answer.body, body, path);
  }
  const { status, body } = await board.postWith(sender.sub ? { token: tokenOf(sender) } : sender);
  assert.deepEqual([status, body.player], [201, player]);
}
