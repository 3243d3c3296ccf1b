import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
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
  const { player, ...standing } = (await board.post('Ann', winRecord({ undos: 2, hints: 300 }))).body;
  assert.deepEqual(standing, { rank: 1, score: 3022, day: null });
  const [{ date, ...entry }] = await board.entries();
  const game = { moves: 178, seconds: 300, undos: 2, hints: 300, variant: 'spider', suits: 4, seed: 1 };
  assert.deepEqual(entry, { rank: 1, player, name: 'Ann', score: 3022, ...game });
  assert.equal(new Date(date).toISOString(), date);
  assert.ok(Math.abs(Date.parse(date) - Date.now()) < 3_600_000);
});

test('ranks and every filter agree with a plain sorted list, also after wins are removed and players banned', async (t) => {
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
    const { body } = await board.post(row.name, record);
    assert.deepEqual([body.rank, body.score], [rankOf(row), score]);
    if (index === 80) {
      for (const { id, player, name } of (await board.admin('scores')).body.entries) {
        if (name.endsWith('7')) await board.admin(`scores/${id}`, 'DELETE');
        if (name.startsWith('p1')) await board.admin(`players/${player}`, 'PATCH', { banned: true });
        if (name === 'p12') await board.admin(`players/${player}`, 'DELETE');
        if (name === 'p13') await board.admin(`players/${player}`, 'PATCH', { banned: false });
      }
      posted = posted.filter(({ name }) => !/^p1(?!3)|7$/.test(name));
    }
  }
  for (const row of posted) assert.equal((await board.post('again', row.record)).body.rank, rankOf(row));
  for (const filter of FILTERS) {
    const listed = (await board.entries({ ...filter, limit: 100 })).map(({ rank, name }) => [rank, name]);
    const expected = matching(filter).map(({ name }, index) => [index + 1, name]);
    assert.deepEqual(listed, expected.slice(0, 100));
  }
});

test('a name with 60 wins of a deal has one row among the best', async (t) => {
  const board = await serve(t);
  await Promise.all(Array.from({ length: 60 }, (_, at) => board.post('Ann', winRecord({ seconds: 60 + 3 * at }))));
  await board.post('Bob');
  const rows = async (filter) =>
    (await board.entries(filter)).map(({ rank, name, seconds }) => [rank, name, seconds].join());
  assert.deepEqual(await rows({ best: 1, seed: 1 }), ['1,Ann,60', '2,Bob,300']);
  assert.deepEqual([(await rows({})).length, await rows({ best: 0, clean: 0 })], [10, await rows({})]);
});

test('best and clean agree with a plain list', async (t) => {
  const board = await serve(t);
  const counts = fc.constantFrom(0, 0, 4);
  const changes = fc.record({ seconds: fc.constantFrom(300, 306, 600, 9000), undos: counts, hints: counts });
  const repeats = fc.constantFrom(false, false, true);
  const posts = fc.tuple(fc.constantFrom('Ann', 'Bob', 'Cy', 'Di', 'Eve'), changes, fc.constantFrom(...WINS), repeats);
  const sample = fc.sample(posts, { seed: 6, numRuns: 100 });
  await Promise.all(
    sample.map(([name, change, win, repeat]) => board.postWith({ name, record: winRecord(change, win), repeat })),
  );

  const rows = await board.entries({ limit: 100 });
  assert.equal(rows.filter(({ repeat }) => repeat).length, sample.filter((post) => post[3]).length);
  for (const filter of FILTERS) {
    for (const { best, clean, limit } of [{ best: 1, limit: 3 }, { best: 1 }, { clean: 1 }, { best: 1, clean: 1 }]) {
      const expected = rows
        .filter((row) => Object.entries(filter).every(([key, value]) => row[key] === value))
        .filter(({ undos, hints, repeat }) => !clean || (undos + hints === 0 && !repeat))
        .filter((row, _, all) => !best || all.find(({ name }) => name === row.name) === row)
        .slice(0, limit ?? 10)
        .map((row, index) => ({ ...row, rank: index + 1 }));
      const asked = { ...filter, best: best ?? '', clean: clean ?? '', limit: limit ?? '' };
      assert.deepEqual(await board.entries(asked), expected, JSON.stringify(asked));
    }
  }
});

test('a win in under a quarter of a second for each action has no bonus for speed', async (t) => {
  const board = await serve(t);
  const scores = [];
  for (const seconds of [0, 44, 45, 9000]) scores.push((await board.post('Ann', winRecord({ seconds }))).body.score);
  assert.deepEqual(scores, [2122, 2122, 3107, 2122]);
});

test('the same id makes one row, at once or later, and the first post stands', async (t) => {
  const board = await serve(t);
  const record = winRecord();
  const answers = await Promise.all(Array.from({ length: 8 }, () => board.post('Ann', record)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 200, 200, 200, 200, 200, 201]);
  for (const { body } of answers) assert.deepEqual(body, { ...answers[0].body, rank: 1, score: 3022 });

  const later = await board.post('Bob', { ...record, seconds: 0 });
  assert.deepEqual([later.status, later.body], [200, answers[0].body]);
  assert.deepEqual(await query(board.db, 'SELECT name FROM spider_names'), [{ name: 'Ann' }]);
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
  const bad = [
    'variant=freecell',
    'suits=3',
    'limit=0',
    'limit=-1',
    'limit=1.5',
    'best=2',
    'clean=yes',
    'difficulty=brutal',
    `seed=${'x'.repeat(1001)}`,
  ];
  for (const parameter of bad) {
    const { status, body } = await send(`${url}?${parameter}`);
    assert.deepEqual([status, body.error.split(':')[0]], [400, parameter.split('=')[0]]);
  }
});
