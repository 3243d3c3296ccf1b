import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { startLeaderboard } from '../../server/server.js';
import { WINS } from './cases.js';

const MAIN = fileURLToPath(new URL('../../server/main.ts', import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), 'leaderboard-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newDatabase = () => pathToFileURL(join(scratch, `${randomUUID()}.db`)).href;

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
    entries: async (query = {}) => (await send(`${url}?${new URLSearchParams(query)}`)).body.entries,
  };
}

/** A server in this process, closed when the test ends. */
export async function serve(t, options = {}) {
  const { db = newDatabase() } = options;
  const { url, close } = await startLeaderboard({ port: 0, rate: 0, ...options, db });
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
  const client = createClient({ url: db, timeout: 5000 });
  try {
    return (await client.execute(statement)).rows.map((row) => ({ ...row }));
  } finally {
    client.close();
  }
}
