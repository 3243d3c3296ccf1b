import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serveRemoteDatabase } from '../support/leaderboard-remote.js';
import {
  assertFrozenAnswers,
  filesHold,
  newDatabase,
  query,
  send,
  serve,
  winRecord,
} from '../support/leaderboard-server.js';

const frozen = (version, extension) => new URL(`../frozen/leaderboard-v${version}.${extension}`, import.meta.url);
const answersOf = (version) => JSON.parse(readFileSync(frozen(version, 'json'), 'utf8'));
const withoutPlayers = (entries) => entries.map(({ player, ...entry }) => player && entry);

function copyOf(version) {
  const db = newDatabase();
  copyFileSync(frozen(version, 'sqlite'), new URL(db));
  return db;
}

test('a database of schema version 1 still opens, with its rows, ids and ranks', async (t) => {
  const board = await serve(t, { db: copyOf(1) });
  const entries = answersOf(1).entries.map((entry) => ({ ...entry, undos: null, hints: null }));
  for (const filter of [{}, { best: 1 }]) assert.deepEqual(withoutPlayers(await board.entries(filter)), entries);
  assert.deepEqual(await board.entries({ clean: 1 }), []);
  const again = await board.post('Bob', winRecord({ id: 'frozen-2' }));
  assert.deepEqual([again.status, again.body.rank, (await board.post('New')).body.rank], [200, 3, 4]);
});

test('a database of schema version 2 still opens, with its bests and clean wins', async (t) => {
  const board = await serve(t, { db: copyOf(2) });
  assert.deepEqual(withoutPlayers(await board.entries()), answersOf(2).entries);
  const rows = async (filter) =>
    (await board.entries({ variant: 'spider', suits: 4, seed: 1, ...filter })).map(
      ({ name, score }) => `${name} ${score}`,
    );
  assert.deepEqual(await rows({ best: 1 }), ['Ann 3072', 'Bob 3022', 'Zoë 2822']);
  assert.deepEqual(await rows({ best: 1, clean: 1 }), ['Ann 2922', 'Zoë 2822']);
});

test('a database of schema version 3 still opens, with its boards, days and totals', async (t) => {
  const board = await serve(t, { db: copyOf(3) });
  for (const [search, { entries }] of Object.entries(answersOf(3))) {
    assert.deepEqual(withoutPlayers((await send(board.url + search)).body.entries), entries, search);
  }
  const names = async (filter) => (await board.entries({ total: 1, ...filter })).map(({ name }) => name);
  assert.deepEqual([await names({ difficulty: 'easy' }), await names({ difficulty: 'none' })], [['Bob'], []]);
  assert.deepEqual(await names({ board: 'cup', difficulty: 'none' }), await names({ board: 'cup' }));
  const again = await board.postWith({ name: 'Ann', record: winRecord({ id: 'frozen-1' }) }, '?board=cup');
  assert.deepEqual([again.status, again.body.rank], [200, 2]);
});

test('a database of schema version 4 still opens, with its players, bans and moves', async (t) => {
  await assertFrozenAnswers(await serve(t, { db: copyOf(4) }), 'leaderboard-v4.json');
});

test('a remote database is migrated too, by one of the copies that start at once', async (t) => {
  const remote = await serveRemoteDatabase(t, copyOf(3), 'secret');
  for (const copy of await Promise.all([1, 2].map(() => serve(t, { db: remote.url, token: 'secret' })))) {
    assert.deepEqual(withoutPlayers(await copy.entries({ board: 'cup' })), answersOf(3)['?board=cup'].entries);
  }
});

for (const version of [1, 2, 3]) {
  test(`version ${version} becomes like a new database, where a name is one player who can be erased`, async (t) => {
    const db = copyOf(version);
    const [{ count }] = await query(db, 'SELECT count(*) AS count FROM spider_scores');
    await query(db, "UPDATE spider_scores SET name = iif(id % 2, 'Rumpelstiltskin', 'RUMPEL\u200bSTILTSKIN')");
    const board = await serve(t, { db });
    const schemaOf = (database) => query(database, 'SELECT type, name FROM sqlite_schema ORDER BY name');
    assert.deepEqual(await schemaOf(db), await schemaOf((await serve(t)).db));

    const [{ id, player }] = (await board.admin('scores')).body.entries;
    assert.equal((await board.admin(`scores/${id}`)).body.record, null);
    assert.equal((await board.post('rumpelstiltskin')).body.player, player);
    assert.deepEqual((await board.admin(`players/${player}`, 'DELETE')).body, { removed: count + 1 });
    assert.deepEqual([await filesHold(db, 'stiltskin'), await filesHold(db, 'STILTSKIN')], [false, false]);
  });
}
