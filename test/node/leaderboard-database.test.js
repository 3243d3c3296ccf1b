import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient } from '@libsql/client';
import { serveRemoteDatabase } from '../support/leaderboard-remote.js';
import {
  filesHold,
  newDatabase,
  newKey,
  query,
  send,
  serve,
  shortenDeadline,
  winRecord,
} from '../support/leaderboard-server.js';

const health = async ({ url }) => (await send(new URL('/health', url))).status;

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

test('a post waits for a lock that someone else holds, while reads go on', async (t) => {
  const board = await serve(t);
  const other = createClient({ url: board.db });
  t.after(() => other.close());
  const lock = await other.transaction('write');
  const posting = board.post('Ann');
  assert.deepEqual([await board.entries(), await board.entries({ total: 1 })], [[], []]);
  await lock.commit();
  assert.equal((await posting).status, 201);
  assert.equal((await board.post('Bob')).status, 201);
});

test('a database in memory serves every kind of request', async (t) => {
  const board = await serve(t, { db: ':memory:' });
  const key = newKey();
  await board.postWith({ name: 'Ann', key });
  assert.deepEqual([(await board.entries()).length, await board.entries({ total: 1 })], [1, []]);
  assert.deepEqual((await board.withdraw({ key })).body, { removed: 1 });
});

test('an erasure that was cut short reaches the file at the next start', async (t) => {
  const board = await serve(t);
  await board.post('Rumpelstiltskin');
  await board.close();
  await query(board.db, 'DELETE FROM spider_names');
  await query(board.db, "INSERT INTO spider_erasures (date) VALUES ('')");
  assert.ok(await filesHold(board.db, 'Rumpelstiltskin'));
  await serve(t, { db: board.db });
  assert.ok(!(await filesHold(board.db, 'Rumpelstiltskin')));
});

test('copies that start at once on one remote database share its rows and ids', async (t) => {
  const file = newDatabase();
  const remote = await serveRemoteDatabase(t, file, 'secret');
  const copies = await Promise.all([1, 2, 3].map(() => serve(t, { db: remote.url, token: 'secret' })));
  const record = winRecord();
  const answers = await Promise.all(copies.map((copy) => copy.post('🕷 Ann', record)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
  const key = newKey();
  assert.equal((await copies[1].postWith({ name: 'Bob', key })).body.rank, 2);
  for (const copy of copies) {
    const names = (await copy.entries()).map(({ name }) => name);
    assert.deepEqual(names, ['🕷 Ann', 'Bob']);
  }
  assert.deepEqual((await copies[2].withdraw({ key })).body, { removed: 1 });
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
