import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createClient } from '@libsql/client';
import { DEADLINE_MS } from '../../server/database.js';
import { serveRemoteDatabase } from '../support/leaderboard-remote.js';
import { newDatabase, query, send, serve, winRecord } from '../support/leaderboard-server.js';

const frozen = (version, extension) => new URL(`../frozen/leaderboard-v${version}.${extension}`, import.meta.url);
const frozenEntries = (version) => JSON.parse(readFileSync(frozen(version, 'json'), 'utf8')).entries;
const health = async ({ url }) => (await send(new URL('/health', url))).status;

test('a database of schema version 1 still opens, with its rows, ids and ranks', async (t) => {
  const db = newDatabase();
  copyFileSync(frozen(1, 'sqlite'), new URL(db));
  const board = await serve(t, { db });
  const entries = frozenEntries(1).map((entry) => ({ ...entry, undos: null, hints: null }));
  assert.deepEqual(await board.entries(), entries);
  assert.deepEqual([await board.entries({ best: 1 }), await board.entries({ clean: 1 })], [entries, []]);
  const again = await board.post('Bob', winRecord({ id: 'frozen-2' }));
  assert.deepEqual([again.status, again.body], [200, { rank: 3, score: 3022 }]);
  assert.deepEqual((await board.post('New')).body, { rank: 4, score: 3022 });
});

test('a database of schema version 2 still opens, with its bests and clean wins', async (t) => {
  const db = newDatabase();
  copyFileSync(frozen(2, 'sqlite'), new URL(db));
  const board = await serve(t, { db });
  assert.deepEqual(await board.entries(), frozenEntries(2));
  const rows = async (filter) =>
    (await board.entries({ variant: 'spider', suits: 4, seed: 1, ...filter })).map(
      ({ name, score }) => `${name} ${score}`,
    );
  assert.deepEqual(await rows({ best: 1 }), ['Ann 3072', 'Bob 3022', 'Zoë 2822']);
  assert.deepEqual(await rows({ best: 1, clean: 1 }), ['Ann 2922', 'Zoë 2822']);
});

test('after a clean close, the database file alone holds every score', async (t) => {
  const board = await serve(t);
  await board.post('Ann');
  await board.close();
  const db = newDatabase();
  copyFileSync(new URL(board.db), new URL(db));
  assert.equal((await (await serve(t, { db })).entries()).length, 1);
});

test('a newer schema fails the health check, and is refused at the start and left as it is', async (t) => {
  t.mock.method(console, 'error', () => {});
  const board = await serve(t);
  await query(board.db, 'INSERT INTO spider_schema VALUES (99)');
  assert.equal(await health(board), 503);
  await board.close();
  const before = readFileSync(new URL(board.db));
  await assert.rejects(serve(t, { db: board.db }), /schema is version 99, newer than version \d+ of this server/);
  assert.deepEqual(readFileSync(new URL(board.db)), before);
});

test('a file that is no database is refused and left as it is, and a missing folder is named', async (t) => {
  const db = newDatabase();
  const notes = 'Not a database.\n'.repeat(100);
  writeFileSync(new URL(db), notes);
  await assert.rejects(serve(t, { db }), /cannot open the database file:.*not a database/);
  assert.equal(readFileSync(new URL(db), 'utf8'), notes);
  await assert.rejects(serve(t, { db: `${newDatabase()}/scores.db` }), /does its folder exist/);
});

test('a post waits for a lock that someone else holds, while reads go on', { timeout: 60_000 }, async (t) => {
  const board = await serve(t);
  const other = createClient({ url: board.db });
  t.after(() => other.close());
  const lock = await other.transaction('write');
  // The server reconnects each time that it meets the lock.
  const { mock: refusals } = t.mock.method(Object.getPrototypeOf(other), 'reconnect');
  const posting = board.post('Ann');
  while (!refusals.callCount()) await nextTurn(undefined, { signal: t.signal });
  assert.deepEqual(await board.entries(), []);
  await lock.commit();
  assert.equal((await posting).status, 201);
  assert.equal((await board.post('Bob')).status, 201);
});

test('copies that start at once on one remote database share its rows and ids', async (t) => {
  const file = newDatabase();
  const remote = await serveRemoteDatabase(t, file, 'secret');
  const copies = await Promise.all([1, 2, 3].map(() => serve(t, { db: remote.url, token: 'secret' })));
  const record = winRecord();
  const answers = await Promise.all(copies.map((copy) => copy.post('🕷 Ann', record)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
  assert.deepEqual((await copies[1].post('Bob')).body, { rank: 2, score: 3022 });
  for (const copy of copies) {
    const names = (await copy.entries()).map(({ name }) => name);
    assert.deepEqual(names, ['🕷 Ann', 'Bob']);
  }
});

test('while a remote database is down the answer is 503, and afterwards all is well', async (t) => {
  const log = t.mock.method(console, 'error', () => {});
  const remote = await serveRemoteDatabase(t, newDatabase(), 'secret');
  const board = await serve(t, { db: remote.url, token: 'secret' });
  const statuses = async () => [(await board.post('Ann')).status, (await send(board.url)).status, await health(board)];
  remote.down = true;
  assert.deepEqual(await statuses(), [503, 503, 503]);
  assert.match(log.mock.calls[0].arguments[0], /database failed.*502/);
  remote.down = false;
  assert.deepEqual(await statuses(), [201, 200, 200]);
});

function shortenDeadline(t) {
  const { setTimeout } = globalThis;
  t.mock.method(globalThis, 'setTimeout', (run, ms, ...rest) =>
    setTimeout(run, ms === DEADLINE_MS ? 300 : ms, ...rest),
  );
}

for (const scheme of ['http', 'ws']) {
  test(`a database at a ${scheme}: URL that goes silent gives 503 at the deadline, and then recovers`, async (t) => {
    const log = t.mock.method(console, 'error', () => {});
    const remote = await serveRemoteDatabase(t, newDatabase(), 'secret');
    const options = { db: remote.url.replace('http', scheme), token: 'secret' };
    const board = await serve(t, options);
    const post = async () => (await board.post('Ann')).status;
    const statuses = async () =>
      Promise.all([post(), post(), send(board.url).then(({ status }) => status), health(board)]);
    assert.deepEqual(await statuses(), [201, 201, 200, 200]);

    remote.silent = true;
    shortenDeadline(t);
    assert.deepEqual([await statuses(), await health(board)], [[503, 503, 503, 503], 503]);
    assert.match(log.mock.calls[0].arguments[0], /database failed: no answer within 5 s/);
    await assert.rejects(serve(t, options), /cannot open the database.*no answer/);

    globalThis.setTimeout.mock.restore();
    remote.silent = false;
    assert.deepEqual(await statuses(), [201, 201, 200, 200]);
    assert.equal((await board.entries()).length, 4);
  });
}

test('a wrong token is refused at the start, and is not repeated in the message', async (t) => {
  const remote = await serveRemoteDatabase(t, newDatabase(), 'secret');
  await assert.rejects(serve(t, { db: `${remote.url}?authToken=hunter2` }), ({ message }) => {
    assert.match(message, /cannot open the database.*401/);
    return !message.includes('hunter2');
  });
});
