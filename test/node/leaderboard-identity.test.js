import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filesHold, newKey, SECRET, serve, tokenOf, winRecord } from '../support/leaderboard-server.js';

const refusal = ({ status, body }) => `${status} ${body.error}`;
const bests = async (board) => (await board.entries({ best: 1 })).map(({ name, player }) => [name, player]);

test('two guests of one name are two players, whom typing the name does not reach', async (t) => {
  const board = await serve(t);
  const keys = [newKey(), newKey()];
  const players = [];
  for (const key of [...keys, undefined]) players.push((await board.postWith({ name: 'Ann', key })).body.player);
  assert.equal(new Set(players).size, 3);
  assert.equal((await board.postWith({ name: 'Annie', key: keys[0] })).body.player, players[0]);
  assert.deepEqual(
    await bests(board),
    ['Annie', 'Ann', 'Ann'].map((name, at) => [name, players[at]]),
  );
  assert.deepEqual([await filesHold(board.db, 'Annie'), await filesHold(board.db, keys[0])], [true, false]);
});

test('with no key, a name is one player in any letter case or Unicode form, and with invisible characters', async (t) => {
  const board = await serve(t);
  const groups = [
    ['Zoë', 'Zoe\u0308', 'zoë', 'ZOË', 'Zo\u200bë', 'Ｚｏë', 'Zoë\u2800', 'Zoe\u200d\u0308'],
    ['Groß Mann', 'GROSS  MANN', 'GROẞ\u00a0MANN'],
    ['Zoe'],
  ];
  for (const name of groups.flat()) await board.post(name);
  assert.deepEqual(
    (await bests(board)).map(([name]) => name),
    groups.map((names) => names.at(-1)),
  );
});

test('a bad key or repeat is refused by name, and the key is not repeated', async (t) => {
  const board = await serve(t);
  for (const key of ['x'.repeat(21), 'x'.repeat(65), `${'x'.repeat(22)}=`, 7, [newKey()]]) {
    for (const answer of [await board.postWith({ name: 'Ann', key }), await board.withdraw({ key })]) {
      assert.equal(refusal(answer), '400 key: expected 22 to 64 characters of base64url');
    }
  }
  assert.match(refusal(await board.postWith({ name: 'Ann', repeat: 'yes' })), /^400 repeat: /);
  assert.match(refusal(await board.postWith({ token: tokenOf({ sub: '1', name: 'Ann' }) })), /^401 .*_SECRET/);
  assert.match(refusal(await board.withdraw({ name: 'Ann' })), /^400 body: expected { key } or { token }/);
  assert.deepEqual(await board.entries(), []);
});

test('a token’s sub is the player and its name stands, whatever else the post has', async (t) => {
  const board = await serve(t, { secret: SECRET });
  const post = async (sub, name) =>
    (await board.postWith({ name: 'Typed', key: 'junk', token: tokenOf({ sub, name }) })).body.player;
  const [ann, other] = [await post('42', 'Ann'), await post('43', 'Ann')];
  assert.equal(await post(42, ' Ann Fernanda de la Cruz Hernández'), ann);
  assert.deepEqual(await bests(board), [
    ['Ann Fernanda de la Cruz…', ann],
    ['Ann', other],
  ]);
  assert.ok(!('sub' in (await board.entries())[0]));
  assert.equal((await board.admin('scores')).body.entries[0].sub, '42');
});

test('with a secret, a post without a good token gets 401 and the reason', async (t) => {
  const board = await serve(t, { secret: SECRET });
  const ann = { sub: '42', name: 'Ann' };
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${tokenOf(ann).split('.')[1]}.`;
  for (const [token, reason] of [
    [undefined, /only signed-in players/],
    [tokenOf({ ...ann, exp: 1 }), /expired/],
    [tokenOf(ann, 'another secret'), /signature/],
    [unsigned, /"alg"/],
    ...['sub', 'name', 'exp'].map((claim) => [tokenOf({ ...ann, [claim]: undefined }), new RegExp(`"${claim}"`)]),
    [tokenOf({ ...ann, sub: '' }), /sub: /],
    [tokenOf({ ...ann, sub: 'a\0b' }), /sub: /],
    [tokenOf({ ...ann, name: ' ' }), /name: /],
    ['junk', /JWS/],
    [7, /JWT/],
  ]) {
    const answer = refusal(await board.postWith({ name: 'Ann', key: newKey(), token }));
    assert.match(answer, /^401 token: /);
    assert.match(answer, reason);
  }
  assert.equal((await board.withdraw({ token: tokenOf({ ...ann, exp: 1 }) })).status, 401);
  assert.deepEqual(await board.entries(), []);
});

test('players who remove their wins are gone from every board, and from the database’s files', async (t) => {
  const board = await serve(t, { secret: SECRET });
  const tokenFor = (at, name = `Reader ${at} Longname`) => tokenOf({ sub: `account-${at}-of-the-host`, name });
  // These fill many pages, between which their rows move as others come and go.
  await Promise.all(Array.from({ length: 300 }, (_, at) => board.postWith({ token: tokenFor(at) })));
  await board.postWith({ token: tokenFor(7, 'Rumpelstiltskin') }, '?board=cup');
  assert.ok(await filesHold(board.db, 'Rumpelstiltskin'));

  for (const at of [7, 150, 299]) {
    assert.deepEqual((await board.withdraw({ token: tokenFor(at) })).body, { removed: at === 7 ? 2 : 1 });
    for (const text of [`Reader ${at} Longname`, `account-${at}-of`, 'Rumpelstiltskin']) {
      assert.ok(!(await filesHold(board.db, text)), text);
    }
  }
  for (const body of [{ token: tokenFor(7) }, { key: newKey() }]) {
    assert.deepEqual((await board.withdraw(body)).body, { removed: 0 });
  }
  assert.deepEqual(await board.entries({ board: 'cup' }), []);
  assert.equal((await board.postWith({ token: tokenFor(8) })).body.rank, 298);
});

test('a banned player who removes their wins loses their name, and stays banned', async (t) => {
  const board = await serve(t);
  const guest = { name: 'Rumpelstiltskin', key: newKey() };
  const { player } = (await board.postWith(guest)).body;
  await board.admin(`players/${player}`, 'PATCH', { banned: true });
  assert.deepEqual((await board.withdraw(guest)).body, { removed: 1 });
  assert.ok(!(await filesHold(board.db, guest.name)));
  await board.postWith({ ...guest, record: winRecord() });
  assert.deepEqual(await board.entries(), []);
});
