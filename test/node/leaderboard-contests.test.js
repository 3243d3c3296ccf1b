import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sql } from 'kysely';
import { openDatabase } from '../../server/database/open.js';
import { readFilter } from '../../server/filter.js';
import { posterOf } from '../../server/identity.js';
import { openStore } from '../../server/store/index.js';
import { readWin } from '../../server/win.js';
import { MOST_WINS_ALWAYS_FRESH } from '../../server/store/lists.js';
import { DAILY_WINS } from '../support/cases.js';
import { emptyDatabase, query, send, serve, winRecord } from '../support/leaderboard-server.js';

const [SUNDAY, MONDAY, TUESDAY, TWO_SUITS, EASY, HARD] = DAILY_WINS;
const WEEK = { from: '2026-03-02', to: '2026-03-08' };
const MONTH = { from: '2026-03-01', to: '2026-03-31' };

/** A server whose clock the test sets. `post` sends a daily win, by default at noon on its day. */
async function serveContest(t, options) {
  const server = await serve(t, options);
  const clock = t.mock.method(Date, 'now');
  const post = (name, win, { board = '', day = win.day, at = `${win.day}T12:00Z`, ...changes } = {}) => {
    clock.mock.mockImplementation(() => Date.parse(at));
    const body = JSON.stringify({ name, record: winRecord(changes, win), day });
    return send(`${server.url}?${new URLSearchParams({ board })}`, { method: 'POST', body });
  };
  const names = async (filter) => (await server.entries(filter)).map(({ name }) => name);
  return { ...server, post, names };
}

test('a board is a table of its own, with its own ranks, bests and ids', async (t) => {
  const { post, names } = await serveContest(t);
  const answers = [];
  for (const [name, board, id] of [
    ['Ann', '', 'one'],
    ['Bob', 'cup-2026', 'one'],
    ['Ann', 'cup-2026', 'two'],
    ['Cy', 'cup-2026', 'one'],
  ]) {
    const { status, body } = await post(name, MONDAY, { board, id });
    answers.push(`${status} ${body.rank}`);
  }
  assert.deepEqual(answers, ['201 1', '201 1', '201 2', '200 1']);
  for (const filter of [{}, { best: 1 }, { clean: 1 }, { seed: MONDAY.day }, WEEK, { total: 1 }]) {
    const tables = await Promise.all(['', 'cup-2026', 'cup'].map((board) => names({ ...filter, board })));
    assert.deepEqual(tables, [['Ann'], ['Bob', 'Ann'], []], JSON.stringify(filter));
  }
});

test('a win counts from when its day begins somewhere until the next has ended everywhere', async (t) => {
  const { post, names } = await serveContest(t);
  const times = {
    early: '2026-03-01T09:59:59.999Z',
    first: '2026-03-01T10:00Z',
    last: '2026-03-04T11:59:59.999Z',
    late: '2026-03-04T12:00Z',
  };
  const days = [];
  for (const [name, at] of Object.entries(times)) days.push((await post(name, MONDAY, { at })).body.day);
  assert.deepEqual(days, [null, MONDAY.day, MONDAY.day, null]);
  assert.deepEqual([await names(WEEK), await names()], [['first', 'last'], Object.keys(times)]);
});

test('a win counts only for a day whose daily deal it is, with a grade or without', async (t) => {
  const { post, names } = await serveContest(t);
  for (const [name, win] of Object.entries({ SUNDAY, MONDAY, TUESDAY, TWO_SUITS, EASY, HARD })) {
    assert.equal((await post(name, win, { day: MONDAY.day })).status, 201);
  }
  for (const day of [null, '']) assert.equal((await post('no day', MONDAY, { day })).status, 201);
  assert.deepEqual((await names({ total: 1 })).sort(), ['EASY', 'HARD', 'MONDAY', 'TWO_SUITS']);

  const ofGrade = { none: ['MONDAY'], easy: ['EASY'], medium: [], ' Hard': ['HARD'], weekly: ['EASY'] };
  for (const [difficulty, expected] of Object.entries(ofGrade)) {
    for (const form of [WEEK, { ...WEEK, best: 1 }, { total: 1 }]) {
      assert.deepEqual(await names({ ...form, suits: 1, difficulty }), expected, difficulty);
    }
  }
});

test('a total is the sum of a player’s best of each day, and the first to reach it is ahead', async (t) => {
  const { post, entries } = await serveContest(t);
  const score = async (...win) => (await post(...win)).body.score;
  const sunday = await score('Zoe', SUNDAY);
  await post('Ann', MONDAY, { seconds: 900 });
  const monday = await score('Ann', MONDAY);
  await post('Zoe', MONDAY);
  const tuesday = await score('Zoe', TUESDAY);
  await post('Ann', TUESDAY);
  await post('Zoe', TUESDAY);
  await post('Cy', TUESDAY);
  const totals = async (filter) =>
    (await entries({ total: 1, ...filter })).map(({ player, ...total }) => player && total);
  assert.deepEqual(await totals(WEEK), [
    { rank: 1, name: 'Zoe', days: 2, score: monday + tuesday },
    { rank: 2, name: 'Ann', days: 2, score: monday + tuesday },
    { rank: 3, name: 'Cy', days: 1, score: tuesday },
  ]);
  const allTime = [{ rank: 1, name: 'Zoe', days: 3, score: sunday + monday + tuesday }];
  assert.deepEqual(await totals({ limit: 1 }), allTime);
});

test('a tie is as it was once a better win has come and been removed', async (t) => {
  const { post, names, admin } = await serveContest(t);
  await post('Ann', MONDAY);
  await post('Bob', MONDAY);
  await post('Ann', MONDAY, { seconds: 100 });
  const [best] = (await admin('scores')).body.entries;
  assert.deepEqual((await admin(`scores/${best.id}`, 'DELETE')).body, { removed: 1 });
  for (const days of [WEEK, MONTH, {}]) assert.deepEqual(await names({ total: 1, ...days }), ['Ann', 'Bob']);
});

test('on a large database a long period is kept for a while, but never a week, nor past moderation', async (t) => {
  const { post, names, admin, db } = await serveContest(t);
  const { player } = (await post('Ann', MONDAY)).body;
  await query(db, `UPDATE spider_scores SET id = ${MOST_WINS_ALWAYS_FRESH + 1}`);
  const tables = () => Promise.all([WEEK, MONTH].map(async (days) => (await names({ total: 1, ...days })).join()));
  assert.deepEqual(await tables(), ['Ann', 'Ann']);
  await post('Bob', MONDAY, { seconds: 900 });
  assert.deepEqual(await tables(), ['Ann,Bob', 'Ann']);
  await admin(`players/${player}`, 'PATCH', { banned: true });
  assert.deepEqual(await tables(), ['Bob', 'Bob']);
});

test('while long reads queue, a win and the tables of a day or a week do not wait for them', async (t) => {
  const database = await openDatabase(await emptyDatabase());
  const { posts, lists, close } = await openStore(database);
  t.after(close);
  const count = sql`WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000000) SELECT max(n) FROM up`;
  for (let read = 0; read < 100; read++) database.run(count, { lane: 'slow' }).catch(() => {});

  const read = (query) => lists[query.total ? 'totals' : 'wins'](readFilter(new URLSearchParams(query), 'public'));
  const long = [{ best: 1, from: '1970-01-01' }, { to: MONDAY.day }, { total: 1 }, MONTH].map(read);
  const post = { name: 'Ann', record: winRecord() };
  const quick = [posts.add(readWin(post, '', await posterOf(post))), ...[{}, WEEK, { ...WEEK, total: 1 }].map(read)];
  assert.equal(await Promise.race([...long, Promise.all(quick).then(() => 'quick')]), 'quick');
});

function expectedEntries(rows, { from = '', to = '9', total, best, clean, ...columns }) {
  const wins = rows.filter(
    (row) =>
      row.day !== null &&
      row.day >= from &&
      row.day <= to &&
      (!clean || row.undos === 0) &&
      Object.entries(columns).every(([key, value]) => row[key] === value),
  );
  const firstOfEach = (keyOf) => wins.filter((win) => wins.find((other) => keyOf(other) === keyOf(win)) === win);
  const bests = firstOfEach(({ name }) => name);
  if (!total) return best ? bests : wins;
  return bests
    .map(({ name }) => {
      const days = firstOfEach((win) => win.name + win.day).filter((win) => win.name === name);
      const score = days.reduce((sum, win) => sum + win.score, 0);
      return { name, days: days.length, score, id: Math.max(...days.map(({ id }) => id)) };
    })
    .sort((a, b) => b.score - a.score || a.id - b.id);
}

test('days and totals agree with the rows under every filter, also after a moderator’s work', async (t) => {
  const { post, entries, admin } = await serveContest(t);
  const changes = fc.record({
    board: fc.constantFrom('', 'cup'),
    seconds: fc.constantFrom(300, 306, 600),
    undos: fc.constantFrom(0, 4),
    at: fc.constantFrom(undefined, undefined, undefined, '2027-01-01'),
  });
  const posts = fc.tuple(fc.constantFrom('Ann', 'Bob', 'Cy', 'Di'), fc.constantFrom(...DAILY_WINS), changes);
  for (const each of fc.sample(posts, { seed: 21, numRuns: 120 })) await post(...each);

  const shown = (list) => list.slice(0, 10).map(({ name, score, days }) => [name, score, days]);
  const rowsOf = async (board) => (await admin(`scores?limit=200&board=${board}`)).body.entries;
  const allRows = async () => [...(await rowsOf('')), ...(await rowsOf('cup'))].filter(({ banned }) => !banned);
  async function moderate() {
    const rows = await allRows();
    for (const { id } of rows) if (id % 9 === 0) await admin(`scores/${id}`, 'DELETE');
    await admin(`players/${rows[0].player}`, 'PATCH', { banned: true });
  }
  for (const edit of [() => {}, moderate]) {
    await edit();
    const rows = await allRows();
    for (const board of ['', 'cup']) {
      for (const range of [
        WEEK,
        MONTH,
        { total: 1 },
        { from: TUESDAY.day },
        { to: MONDAY.day },
        { from: MONDAY.day, to: MONDAY.day },
      ]) {
        for (const wins of [
          {},
          { variant: 'spiderette', suits: 1 },
          { suits: 2 },
          { seed: MONDAY.seed },
          { clean: 1 },
        ]) {
          for (const form of [{}, { best: 1 }, { total: 1 }]) {
            const filter = { board, ...range, ...wins, ...form };
            const lists = [await entries(filter), expectedEntries(rows, filter)].map(shown);
            assert.deepEqual(...lists, JSON.stringify(filter));
          }
        }
      }
      const ofBoard = rows.filter((row) => row.board === board);
      const bests = ofBoard.filter((row) => ofBoard.find(({ name }) => name === row.name) === row);
      assert.deepEqual(shown(await entries({ board, best: 1 })), shown(bests));
      const last = ofBoard.findLast(({ suits }) => suits === 1);
      const { body } = await post('Again', MONDAY, { board, id: (await admin(`scores/${last.id}`)).body.record.id });
      assert.equal(body.rank, ofBoard.filter(({ suits }) => suits === 1).length);
    }
  }
});

test('a bad board, day or range gets a 400 that names it, and nothing is stored', async (t) => {
  const { url, post, db } = await serveContest(t);
  const refusal = ({ status, body }) => `${status} ${body.error?.split(':')[0]}`;
  for (const board of ['Cup', 'my cup', 'a_b', 'é', 'x'.repeat(41), "' OR 1=1 --"]) {
    assert.equal(refusal(await post('Ann', MONDAY, { board })), '400 board');
    assert.equal(refusal(await send(`${url}?${new URLSearchParams({ board })}`)), '400 board');
  }
  for (const day of ['2026-02-30', '2026-3-2', '02/03/2026', '2026-03-02T00:00Z', 'daily', 20260302]) {
    assert.equal(refusal(await post('Ann', MONDAY, { day })), '400 day');
    for (const key of ['from', 'to']) assert.equal(refusal(await send(`${url}?${key}=${day}`)), `400 ${key}`);
  }
  assert.equal(refusal(await send(`${url}?total=week`)), '400 total');
  assert.equal(refusal(await send(`${url}?from=2026-03-02&to=2026-03-01`)), '400 to');
  assert.match((await send(`${url}?from=2026-01-01&to=2027-01-02`)).body.error, /at most 366 days, not 367/);
  assert.equal((await send(`${url}?from=2026-01-01&to=2027-01-01&board=${'x'.repeat(40)}`)).status, 200);
  assert.deepEqual(await query(db, 'SELECT * FROM spider_scores'), []);
});
