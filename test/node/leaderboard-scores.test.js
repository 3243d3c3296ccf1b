import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { topQuery } from '../../demo/leaderboard/queries.js';
import { WINS } from '../support/cases.js';
import { query, send, serve, winRecord } from '../support/leaderboard-server.js';

const FILTERS = [{}, { variant: 'spider' }].flatMap((variant) =>
  [{}, { suits: 2 }].flatMap((suits) => [{}, { seed: 1 }].map((seed) => ({ ...variant, ...suits, ...seed }))),
);

test('a win of each variant and suit count gets the score of its replay, whatever it claims', async (t) => {
  const board = await serve(t);
  for (const win of WINS) {
    const { status, body } = await board.post('Ann', winRecord({ score: 9999, moves: 1 }, win));
    assert.deepEqual([status, body.score], [201, win.scoreAt300Seconds]);
  }
});

test('an entry has the fields of the protocol and no others', async (t) => {
  const board = await serve(t);
  assert.deepEqual(await board.entries(), []);
  assert.deepEqual((await board.post('Ann')).body, { rank: 1, score: 3022 });
  const [{ date, ...entry }] = await board.entries();
  const game = { moves: 178, seconds: 300, variant: 'spider', suits: 4, seed: 1 };
  assert.deepEqual(entry, { rank: 1, name: 'Ann', score: 3022, ...game });
  assert.equal(new Date(date).toISOString(), date);
  assert.ok(Math.abs(Date.parse(date) - Date.now()) < 3_600_000);
});

test('ranks and every filter agree with a plain sorted list, also after rows are deleted by hand', async (t) => {
  const board = await serve(t);
  const games = fc.tuple(fc.constantFrom(...WINS), fc.constantFrom(300, 301, 306, 9000));
  let posted = [];
  const matching = (filter) =>
    posted
      .filter(({ record }) => Object.entries(filter).every(([key, value]) => record[key] === value))
      .sort((a, b) => b.score - a.score);
  const rankOf = (row) => matching({ variant: row.record.variant, suits: row.record.suits }).indexOf(row) + 1;

  for (const [index, [win, seconds]] of fc.sample(games, { seed: 5, numRuns: 120 }).entries()) {
    const record = winRecord({ seconds }, win);
    const score = win.scoreAt300Seconds - 900 + Math.max(0, 1000 - Math.floor(seconds / 3));
    const row = { name: `p${index}`, record, score };
    posted.push(row);
    assert.deepEqual((await board.post(row.name, record)).body, { rank: rankOf(row), score });
    if (index === 80) {
      await query(board.db, "DELETE FROM spider_scores WHERE name LIKE 'p1%' OR name LIKE '%7'");
      posted = posted.filter(({ name }) => !/^p1|7$/.test(name));
    }
  }
  for (const row of posted) assert.equal((await board.post('again', row.record)).body.rank, rankOf(row));
  for (const filter of FILTERS) {
    const listed = (await board.entries({ ...filter, limit: 100 })).map(({ rank, name }) => [rank, name]);
    const expected = matching(filter).map(({ name }, index) => [index + 1, name]);
    assert.deepEqual(listed, expected.slice(0, 100));
  }
});

test('every filter is answered from an index, with no scan and no sort', async (t) => {
  const { db } = await serve(t);
  for (const filter of FILTERS) {
    const { sql, args } = topQuery({ ...filter, limit: 10 });
    const plan = (await query(db, { sql: `EXPLAIN QUERY PLAN ${sql}`, args })).map(({ detail }) => detail).join('\n');
    assert.match(plan, filter.seed ? /by_deal \(seed=\? AND variant=\? AND suits=\?\)/ : /by_board \(variant=\? AND/);
    assert.doesNotMatch(plan, filter.seed ? /SCAN|TEMP B-TREE|by_board/ : /SCAN|TEMP B-TREE/);
  }
});

test('the same id makes one row, at once or later, and the first post stands', async (t) => {
  const board = await serve(t);
  const record = winRecord();
  const answers = await Promise.all(Array.from({ length: 8 }, () => board.post('Ann', record)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 200, 200, 200, 200, 200, 201]);
  for (const { body } of answers) assert.deepEqual(body, { rank: 1, score: 3022 });

  const later = await board.post('Bob', { ...record, seconds: 0 });
  assert.deepEqual([later.status, later.body], [200, { rank: 1, score: 3022 }]);
  assert.deepEqual(await query(board.db, 'SELECT name FROM spider_scores'), [{ name: 'Ann' }]);
});

test('equal wins posted at once each get a rank of their own, and limit is 10, at most 100', async (t) => {
  const board = await serve(t);
  const answers = await Promise.all(Array.from({ length: 110 }, (_, index) => board.post(`p${index}`)));
  assert.equal(new Set(answers.map(({ body }) => body.rank)).size, 110);
  for (const { name, rank } of await board.entries({ limit: 100 }))
    assert.equal(answers[name.slice(1)].body.rank, rank);

  assert.equal((await board.entries()).length, 10);
  assert.equal((await board.entries({ limit: 3 })).length, 3);
  assert.equal((await board.entries({ limit: 5000 })).length, 100);
  assert.equal((await board.entries({ variant: '', suits: '', seed: '', limit: '' })).length, 10);
});

test('the query is read as the element reads its attributes', async (t) => {
  const board = await serve(t);
  await board.post('Ann');
  for (const seed of ['1', ' 001 ', '１']) {
    assert.equal((await board.entries({ seed, variant: ' Spider', suits: '4 ' })).length, 1, seed);
  }
  for (const seed of ['0', '2', "' OR 1=1 --", '🕷'.repeat(1000)]) assert.deepEqual(await board.entries({ seed }), []);

  // The FNV-1a hash of "foobar" is 0xbf9cf968.
  await query(board.db, `UPDATE spider_scores SET seed = ${0x3f9cf968}`);
  assert.equal((await board.entries({ seed: 'FooBar' })).length, 1);
});

test('a bad query gets 400 and names its parameter', async (t) => {
  const { url } = await serve(t);
  const bad = ['variant=freecell', 'suits=3', 'limit=0', 'limit=-1', 'limit=1.5', `seed=${'x'.repeat(1001)}`];
  for (const parameter of bad) {
    const { status, body } = await send(`${url}?${parameter}`);
    assert.deepEqual([status, body.error.split(':')[0]], [400, parameter.split('=')[0]]);
  }
});
