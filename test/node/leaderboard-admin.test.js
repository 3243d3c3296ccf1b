import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAILY_WINS, WINS } from '../support/cases.js';
import { ADMIN_TOKEN, filesHold, newKey, send, serve, winRecord } from '../support/leaderboard-server.js';

const [, MONDAY, TUESDAY] = DAILY_WINS;
const AS_MODERATOR = { Authorization: `Bearer ${ADMIN_TOKEN}` };
const ROUTES = [
  'GET boards',
  'GET scores',
  'GET scores/1',
  'DELETE scores/1',
  'PATCH players/p',
  'DELETE players/p',
  'GET standings.csv',
];

const names = async (board, filter) => (await board.entries({ limit: 100, ...filter })).map(({ name }) => name);
const listed = async (board, search = '') => (await board.admin(`scores${search}`)).body.entries;

function request(board, route, headers) {
  const [method, path] = route.split(' ');
  return fetch(new URL(`/admin/${path}`, board.url), { method, headers });
}

test('without an admin token, all of /admin is 404', async (t) => {
  const board = await serve(t, { adminToken: undefined });
  for (const route of [...ROUTES, 'GET ', 'GET main.js']) {
    assert.equal((await request(board, route, AS_MODERATOR)).status, 404, route);
  }
});

test('every route needs the token in its header, and allows no other origin', async (t) => {
  const board = await serve(t);
  const { origin } = new URL(board.url);
  for (const route of [...ROUTES, 'OPTIONS scores']) {
    assert.equal((await request(board, `${route}?token=${ADMIN_TOKEN}`)).status, 401, route);
    for (const from of [{ Origin: 'https://games.example' }, { Origin: 'null' }, { 'Sec-Fetch-Site': 'same-site' }]) {
      const { status, headers } = await request(board, route, { ...AS_MODERATOR, ...from });
      assert.deepEqual([status, headers.get('Access-Control-Allow-Origin')], [403, null], route);
    }
  }
  for (const from of [{ Origin: origin }, { Origin: 'https://proxy.example', 'Sec-Fetch-Site': 'same-origin' }]) {
    assert.equal((await request(board, 'GET scores', { ...AS_MODERATOR, ...from })).status, 200);
  }
});

test('after ten wrong tokens an address must wait, even with the right one', async (t) => {
  const board = await serve(t, { trustProxy: 1 });
  const ask = (address, token) =>
    request(board, 'GET scores', { 'X-Forwarded-For': address, Authorization: `Bearer ${token}` });
  for (let tries = 1; tries <= 10; tries++) {
    assert.equal((await ask('192.0.2.1', ADMIN_TOKEN)).status, 200);
    assert.equal((await ask('192.0.2.1', ADMIN_TOKEN.slice(0, -tries))).status, 401);
  }
  const { status, headers } = await ask('192.0.2.1', ADMIN_TOKEN);
  assert.deepEqual([status, headers.has('Retry-After')], [429, true]);
  assert.equal((await ask('192.0.2.2', ADMIN_TOKEN)).status, 200);
});

test('a moderator gets each win with its flags and its record, board by board and page by page', async (t) => {
  const board = await serve(t);
  const record = winRecord({ undos: 2, hints: 1 });
  const post = (name, record) => board.postWith({ name, record }, '?board=cup');
  await post('Ann', record);
  await post('Ann', winRecord({ seconds: 400 }));
  await post('Copier', winRecord({ seconds: 500 }));
  await post('Quick', winRecord({ seconds: 0 }, MONDAY));
  await board.post('Elsewhere', winRecord({}, WINS[1]));

  const entries = await listed(board, '?board=cup');
  const flags = entries.map(({ name, flags }) => [name, ...flags].join());
  assert.deepEqual(flags, ['Ann', 'Ann', 'Copier,same-moves', 'Quick,too-fast']);
  assert.deepEqual(await listed(board, '?board=cup&offset=1&limit=2'), entries.slice(1, 3));
  assert.deepEqual(await listed(board, '?board=cup&best=1&offset=2'), [{ ...entries[3], rank: 3 }]);
  const { body } = await board.admin(`scores/${entries[0].id}`);
  assert.deepEqual({ rank: 1, ...body }, { ...entries[0], record });
  assert.deepEqual((await board.admin('boards')).body, { boards: ['', 'cup'] });
});

test('an obscene name is shown as a neutral one until a moderator sets it', async (t) => {
  const board = await serve(t);
  const obscene = ['Fuck you', 'sh1t', 'F U C K', 'fu\u200bck', 'ｆｕｃｋ', 'Dickson sh1t'];
  const decent = ['Scunthorpe', 'Cassandra', 'J. R. R.', 'Zoë', 'Ann Cummings', 'Fukuda', 'Annalise', 'Dickinson'];
  const guests = [...obscene, ...decent].map((name) => ({ name, key: newKey() }));
  for (const guest of guests) await board.postWith({ ...guest, record: winRecord({}, TUESDAY) });
  const shown = (await names(board)).map((name) => name.replace(/^Player [0-9a-f]{4}$/, ''));
  assert.deepEqual(shown, [...obscene.map(() => ''), ...decent]);
  const flagged = async () => (await listed(board)).filter(({ flags }) => flags.includes('name'));
  const [{ player }] = await flagged();
  assert.deepEqual(
    (await flagged()).map(({ name }) => name),
    obscene,
  );

  const renamed = await board.admin(`players/${player}`, 'PATCH', { name: ' Fred ' });
  assert.deepEqual(renamed.body, { player, shownName: 'Fred', banned: false });
  await board.postWith(guests[0]);
  assert.deepEqual([(await names(board))[0], (await flagged()).length], ['Fred', obscene.length - 1]);
  assert.match((await board.admin(`players/${player}`, 'PATCH', { name: null })).body.shownName, /^Player /);
});

test('a name cannot be made to read backwards in public', async (t) => {
  const board = await serve(t);
  await board.post('\u202etihs');
  assert.deepEqual([await names(board), (await listed(board))[0].name], [['tihs'], '\u202etihs']);
});

test('removing a win takes its name out of the files, and its id is never used again', async (t) => {
  const board = await serve(t);
  const key = newKey();
  for (const name of ['Ann', 'Whuppity Stoorie']) await board.postWith({ name, key });
  const [, { id }] = await listed(board);
  assert.deepEqual((await board.admin(`scores/${id}`, 'DELETE')).body, { removed: 1 });
  assert.deepEqual([await names(board), await filesHold(board.db, 'Whuppity Stoorie')], [['Ann'], false]);
  await board.post('Bob');
  assert.equal((await board.admin(`scores/${id}`, 'DELETE')).status, 404);
});

test('a banned player is in no public table, though a moderator still sees them', async (t) => {
  const board = await serve(t);
  const { player } = (await board.post('Ann')).body;
  for (const banned of [true, true]) await board.admin(`players/${player}`, 'PATCH', { banned });
  await board.post('Ann');
  assert.deepEqual(
    [(await board.post('Bob', winRecord({ seconds: 900 }))).body.rank, await names(board)],
    [1, ['Bob']],
  );
  assert.deepEqual(
    (await listed(board)).map(({ banned }) => banned),
    [true, true, false],
  );
  await board.admin(`players/${player}`, 'PATCH', { banned: false });
  assert.equal((await board.post('Cy', winRecord({ seconds: 999 }))).body.rank, 4);
});

test('the export has every total but the banned, with names that a spreadsheet keeps as text', async (t) => {
  const board = await serve(t);
  t.mock.method(Date, 'now', () => Date.parse(`${MONDAY.day}T12:00Z`));
  const post = (name) => board.postWith({ name, day: MONDAY.day, record: winRecord({}, MONDAY) });
  const cells = {
    'Zoë, "Ace"': '"Zoë, ""Ace"""',
    '=1+1': "'=1+1",
    '@SUM(A1)': "'@SUM(A1)",
    '-2': "'-2",
    'a;=1+1': "a;'=1+1",
    '007': "'007",
    '1/2': "'1/2",
  };
  const lines = [];
  for (const [name, cell] of Object.entries(cells)) {
    const { rank, score, player } = (await post(name)).body;
    lines.push(`${rank},${cell},1,${score},${player},`);
  }
  await board.admin(`players/${(await post('Banned')).body.player}`, 'PATCH', { banned: true });
  await Promise.all(Array.from({ length: 210 }, (_, at) => post(`Reader ${at}`)));

  const answer = await request(board, `GET standings.csv?from=${MONDAY.day}&to=2026-03-08`, AS_MODERATOR);
  assert.equal(answer.headers.get('Content-Type'), 'text/csv; charset=utf-8');
  const [header, ...rows] = Buffer.from(await answer.arrayBuffer())
    .toString()
    .split('\r\n');
  assert.deepEqual([header, rows.slice(0, lines.length)], ['\ufeffrank,name,days,score,player,sub', lines]);
  assert.match(rows.slice(-2).join('|'), /^217,Reader \d+,1,\d+,p\w+,\|$/);
});

test('a bad id, change or parameter gets a refusal that names it', async (t) => {
  const board = await serve(t);
  const { player } = (await board.post('Ann')).body;
  for (const [expected, ...asked] of [
    ['400 id', 'scores/one'],
    ['400 id', `scores/${'9'.repeat(30)}`, 'DELETE'],
    ['404 id', `scores/${'9'.repeat(15)}`],
    ['400 player', 'players/Ann%00', 'DELETE'],
    ['404 player', `players/p${'0'.repeat(19)}`, 'PATCH', { banned: true }],
    ['400 body', `players/${player}`, 'PATCH', { ban: true }],
    ['400 banned', `players/${player}`, 'PATCH', { banned: 'yes' }],
    ['400 name', `players/${player}`, 'PATCH', { name: '' }],
    ['400 offset', 'scores?offset=-1'],
    ['400 from', 'standings.csv?from=Monday'],
    ['405 method', 'scores', 'DELETE'],
  ]) {
    const { status, body } = await board.admin(...asked);
    assert.equal(`${status} ${body.error.split(':')[0]}`, expected);
  }
  assert.equal((await send(board.url)).body.entries.length, 1);
});
