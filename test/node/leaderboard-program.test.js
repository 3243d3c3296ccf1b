import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingsFromEnvironment } from '../../server/settings.js';
import { newDatabase, runProgram, scratch, serve, winRecord } from '../support/leaderboard-server.js';

test('empty variables give the defaults, and each variable is read', () => {
  const defaults = { port: 8787, host: '127.0.0.1', db: 'file:leaderboard.db', origins: ['*'], rate: 60 };
  const unset = { token: undefined, secret: undefined, adminToken: undefined };
  assert.deepEqual(settingsFromEnvironment({ PORT: '', HOST: ' ' }), { ...defaults, ...unset, trustProxy: 0 });
  const settings = settingsFromEnvironment({
    PORT: ' 80 ',
    HOST: '::1',
    LEADERBOARD_DB: 'libsql://db.example',
    LEADERBOARD_DB_TOKEN: 'secret',
    LEADERBOARD_ORIGINS: 'https://a.example/, http://b.example:8080',
    LEADERBOARD_RATE: '5',
    LEADERBOARD_TRUST_PROXY: '2',
    LEADERBOARD_SECRET: 's'.repeat(32),
    LEADERBOARD_ADMIN_TOKEN: `${'a'.repeat(32)}\n`,
  });
  const origins = ['https://a.example', 'http://b.example:8080'];
  const database = { db: 'libsql://db.example', token: 'secret', secret: 's'.repeat(32), adminToken: 'a'.repeat(32) };
  assert.deepEqual(settings, { port: 80, host: '::1', ...database, origins, rate: 5, trustProxy: 2 });
});

test('a bad value is refused under the name of its variable', () => {
  const bad = {
    PORT: ['http', '-1', '65536', '80.5'],
    HOST: ['http://localhost', 'a b'],
    LEADERBOARD_DB: ['scores.db', 'mysql://db.example', 'file:'],
    LEADERBOARD_ORIGINS: ['a.example', 'a.example:80', 'https://a.example/game', 'https://*.example', ','],
    LEADERBOARD_RATE: ['fast', '-1', '1e3'],
    LEADERBOARD_TRUST_PROXY: ['yes'],
    LEADERBOARD_SECRET: ['s'.repeat(31)],
    LEADERBOARD_ADMIN_TOKEN: ['a'.repeat(31), 'é'.repeat(32)],
  };
  for (const [variable, values] of Object.entries(bad)) {
    for (const value of values) {
      assert.throws(() => settingsFromEnvironment({ [variable]: value }), new RegExp(`${variable}: expected`), value);
    }
  }
});

test('the program says in one line why it cannot start', async (t) => {
  const { port } = new URL((await serve(t)).url);
  assert.deepEqual(await runProgram(t, { PORT: port, LEADERBOARD_DB: newDatabase() }).ended, {
    code: 1,
    errors: `The leaderboard could not start: cannot listen on 127.0.0.1 port ${port}: the port is in use\n`,
  });
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`on ${signal} the program finishes the post under way and exits with 0`, async (t) => {
    const { child, ready, ended } = runProgram(t);
    const board = await ready();
    assert.ok(existsSync(join(scratch, 'leaderboard.db')));
    await board.entries();
    const posting = request(board.url, { method: 'POST', headers: { Expect: '100-continue' } });
    await once(posting, 'continue');
    for (let press = 0; press < 2; press++) {
      child.kill(signal);
      await sleep(50);
    }
    const [response] = await once(posting.end(JSON.stringify({ name: 'Ann', record: winRecord() })), 'response');
    assert.equal(response.resume().statusCode, 201);
    assert.deepEqual(await ended, { code: 0, errors: '' });
  });
}
