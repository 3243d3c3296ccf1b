// Runs the server's tests again on a real PostgreSQL, and then those that only a database server can fail.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { connect, starting } from '../support/leaderboard-postgres.js';
import {
  assertFrozenAnswers,
  emptyDatabase,
  filesHold,
  newKey,
  SECRET,
  query,
  send,
  serve,
  shortenDeadline,
  winRecord,
} from '../support/leaderboard-server.js';
import './leaderboard-scores.test.js';
import './leaderboard-input.test.js';
import './leaderboard-contests.test.js';
import './leaderboard-identity.test.js';
import './leaderboard-admin.test.js';
import './leaderboard-copies.test.js';

const health = async ({ url }) => (await send(new URL('/health', url))).status;

test('when the database crashes under load and comes back, no acknowledged win is lost or doubled', async (t) => {
  t.mock.method(console, 'error', () => {});
  const postgres = await starting;
  const first = await serve(t);
  const copies = [first, await serve(t, { db: first.db })];
  const sent = [];
  let crashing;
  async function postUntilRefused(copy) {
    for (;;) {
      const post = { record: winRecord() };
      if (sent.push(post) === 60) crashing = postgres.crash();
      post.answer = await copy.post('Ann', post.record);
      if (post.answer.status !== 201) return assert.equal(post.answer.status, 503);
    }
  }
  await Promise.all([...copies, ...copies, ...copies].map(postUntilRefused));
  await crashing;
  assert.deepEqual([await health(first), (await send(first.url)).status], [503, 503]);

  await postgres.start();
  for (const [at, { record, answer }] of sent.entries()) {
    const { status, body } = await copies[at % 2].post('Ann', record);
    if (answer.status === 201) assert.deepEqual([status, body], [200, answer.body]);
    else assert.ok(status < 300);
  }
  assert.equal((await first.post('Last')).body.rank, sent.length + 1);
  assert.equal((await query(first.db, 'SELECT id FROM spider_scores')).length, sent.length + 1);
  assert.equal(await health(first), 200);
});

test('a post that the database leaves waiting gets 503 at the deadline, and can be sent again', async (t) => {
  const log = t.mock.method(console, 'error', () => {});
  const board = await serve(t);
  const other = await connect(board.db);
  await other.query('BEGIN; LOCK spider_scores');
  const record = winRecord();
  shortenDeadline(t);
  assert.equal((await board.post('Ann', record)).status, 503);
  assert.match(log.mock.calls[0].arguments[0], /no answer within 5 s/);
  globalThis.setTimeout.mock.restore();
  await other.end();
  // The first post may yet be carried out.
  assert.deepEqual([(await board.post('Ann', record)).body.rank, (await board.entries()).length], [1, 1]);
});

for (const [obstacle, statements] of Object.entries({
  'a backup': 'BEGIN; LOCK spider_players, spider_names IN ACCESS SHARE MODE',
  'an older transaction': 'BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1',
})) {
  test(`an erasure during ${obstacle} takes effect at once, and reaches the files a minute later`, async (t) => {
    const log = t.mock.method(console, 'error', () => {});
    const board = await serve(t);
    const guest = { name: 'Trit-a-Trot', key: newKey() };
    await board.postWith(guest);
    const other = await connect(board.db);
    await other.query(statements);
    const timers = t.mock.method(globalThis, 'setTimeout');
    assert.deepEqual([(await board.withdraw(guest)).body, await board.entries()], [{ removed: 1 }, []]);
    assert.match(log.mock.calls[0].arguments[0], /stay in the database's files for now/);
    assert.deepEqual([(await board.post('Ann')).status, await filesHold(board.db, guest.name)], [201, true]);
    await other.query('COMMIT').then(() => other.end());
    const [tryAgain] = timers.mock.calls.find((call) => call.arguments[1] === 60_000).arguments;
    await tryAgain();
    assert.ok(!(await filesHold(board.db, guest.name)));
  });
}

test('a database of schema version 4 still opens, with its players, bans and moves', async (t) => {
  const db = await emptyDatabase();
  await query(db, readFileSync(new URL('../frozen/leaderboard-v4.postgres.sql', import.meta.url), 'utf8'));
  await assertFrozenAnswers(await serve(t, { db, secret: SECRET }), 'leaderboard-v4.postgres.json');
});

test('a database that cannot be opened is named without its password', async (t) => {
  const postgres = await starting;
  for (const password of ['hunter2', 'hunter2@ x', 'hunter2#', 'hunter2/?']) {
    const db = `${postgres.url.replace('spider@', `spider:${password}@`)}_missing?password=hunter2`;
    await assert.rejects(serve(t, { db }), ({ message }) => {
      assert.match(message, /cannot open the database postgres:\/\/127\.0\.0\.1:\d+\/postgres_missing - ./);
      return !message.includes('hunter2');
    });
  }
});
