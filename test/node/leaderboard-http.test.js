import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RateLimit } from '../../server/rate-limit.js';
import { send, serve, winRecord } from '../support/leaderboard-server.js';

const SITE = 'https://games.example';
const allowedOrigin = ({ headers }) => headers.get('Access-Control-Allow-Origin');

const preflight = (url, Origin) =>
  fetch(url, {
    method: 'OPTIONS',
    headers: { Origin, 'Access-Control-Request-Method': 'POST', 'Access-Control-Request-Headers': 'content-type' },
  });

async function statusesFrom(board, addresses) {
  const statuses = [];
  for (const address of addresses) {
    statuses.push((await board.post('Ann', winRecord(), { 'X-Forwarded-For': address })).status);
  }
  return statuses;
}

test('by default any site may post, and can read errors too', async (t) => {
  const board = await serve(t);
  const answer = await preflight(board.url, SITE);
  assert.deepEqual([answer.status, allowedOrigin(answer)], [204, '*']);
  assert.match(answer.headers.get('Access-Control-Allow-Methods'), /POST,DELETE/);
  assert.equal(answer.headers.get('Access-Control-Allow-Headers'), 'content-type');
  for (const name of ['Ann', '', 'x'.repeat(2 ** 20)]) {
    assert.equal(allowedOrigin(await board.post(name, winRecord(), { Origin: SITE })), '*');
  }
});

test('with a list of origins, other sites can neither read nor post', async (t) => {
  const board = await serve(t, { origins: ['https://Games.example:443/', 'null'] });
  const allowed = await board.post('Ann', winRecord(), { Origin: SITE });
  assert.deepEqual([allowed.status, allowedOrigin(allowed), allowed.headers.get('Vary')], [201, SITE, 'Origin']);
  assert.equal(allowedOrigin(await preflight(board.url, 'null')), 'null');

  const Origin = 'https://other.example';
  assert.equal(allowedOrigin(await preflight(board.url, Origin)), null);
  assert.equal(allowedOrigin(await send(board.url, { headers: { Origin } })), null);
  assert.equal((await board.post('Eve', winRecord(), { Origin, 'Content-Type': 'text/plain' })).status, 403);
  assert.equal((await send(board.url, { method: 'DELETE', headers: { Origin } })).status, 403);
  assert.equal((await board.post('A back end')).status, 201);
  assert.equal((await board.entries()).length, 2);
});

test('posts over the rate get 429 with Retry-After; bad posts count, reads and preflights do not', async (t) => {
  const board = await serve(t, { rate: 2 });
  await preflight(board.url, SITE);
  await board.entries();
  assert.deepEqual([(await board.post('')).status, (await board.post('Ann')).status], [400, 201]);
  const { status, body, headers } = await board.post('Bob');
  assert.equal(status, 429);
  assert.match(body.error, /2 a minute/);
  assert.ok(headers.get('Retry-After') >= 1 && headers.get('Retry-After') <= 60);
  assert.equal(headers.get('Access-Control-Expose-Headers'), 'Retry-After');
  assert.equal((await board.entries()).length, 1);
});

test('an address may read ten times as often as it may post, and still posts after that', async (t) => {
  const board = await serve(t, { rate: 1 });
  for (let read = 0; read < 10; read++) assert.equal((await send(board.url)).status, 200);
  const { status, body, headers } = await send(board.url);
  assert.deepEqual([status, headers.has('Retry-After'), allowedOrigin({ headers })], [429, true, '*']);
  assert.match(body.error, /too many reads: the limit is 10 a minute/);
  assert.deepEqual([(await board.post('Ann')).status, (await board.withdraw({})).status], [201, 429]);
});

test('a forwarded address is ignored unless a proxy is trusted', async (t) => {
  assert.deepEqual(await statusesFrom(await serve(t, { rate: 1 }), ['192.0.2.1', '192.0.2.2']), [201, 429]);
});

test('behind proxies, only the address that the outermost one saw counts', async (t) => {
  const one = await serve(t, { rate: 1, trustProxy: 1 });
  assert.deepEqual(await statusesFrom(one, ['192.0.2.1', '192.0.2.2']), [201, 201]);
  assert.deepEqual(await statusesFrom(one, ['192.0.2.9, 192.0.2.1', '192.0.2.1:80']), [429, 429]);
  assert.deepEqual(await statusesFrom(one, ['::ffff:192.0.2.2', 'junk', 'other junk']), [429, 201, 429]);
  assert.deepEqual(
    await statusesFrom(one, ['2001:db8::1', '[2001:DB8:0:0:5::]:80', '2001:db8:0:1::']),
    [201, 429, 201],
  );

  const two = await serve(t, { rate: 1, trustProxy: 2 });
  const chains = ['192.0.2.1, 198.51.100.1', '192.0.2.2, 198.51.100.1', '192.0.2.1, 198.51.100.2'];
  assert.deepEqual(await statusesFrom(two, chains), [201, 201, 429]);
});

test('an address may post again when its wait is over', () => {
  const limit = new RateLimit(1);
  const waits = [0, 500, 59_500, 60_000, 61_000].map((now) => limit.secondsToWait('a', now));
  assert.deepEqual(waits, [0, 60, 1, 0, 59]);
});

test('the rate limit remembers the latest 50,000 addresses and no more', () => {
  const limit = new RateLimit(1);
  for (let address = 0; address <= 50_000; address++) limit.secondsToWait(String(address), 0);
  assert.deepEqual([limit.secondsToWait('1', 0), limit.secondsToWait('0', 0)], [60, 0]);
});

test('health, other paths and other methods answer in JSON', async (t) => {
  const { url } = await serve(t);
  const health = await send(new URL('/health', url));
  assert.deepEqual([health.status, health.body], [200, { ok: true }]);
  assert.equal((await send(`${url}/`)).status, 200);
  const missing = await send(new URL('/', url));
  assert.deepEqual([missing.status, missing.body.error], [404, 'not found: the leaderboard is at /scores']);
  const wrong = await send(url, { method: 'PUT' });
  assert.deepEqual([wrong.status, wrong.headers.get('Allow')], [405, 'GET, HEAD, POST, DELETE, OPTIONS']);
});

test('starting a server leaves the globals of its process alone', async (t) => {
  const before = [Request, Response];
  await serve(t);
  assert.deepEqual([Request, Response], before);
  assert.ok((await fetch('data:,')) instanceof Response);
});
