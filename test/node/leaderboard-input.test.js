import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import fc from 'fast-check';
import { WINS } from '../support/cases.js';
import { send, serve, winRecord } from '../support/leaderboard-server.js';

const MEGABYTE = 1024 * 1024;
const { actions } = WINS[0];
const goodPost = () => JSON.stringify({ name: 'Ann', record: winRecord() });

function assertRefused({ status, body }, expectedStatus, message) {
  assert.match(body.error ?? '', message);
  assert.equal(status, expectedStatus, body.error);
}

test('a malformed post gets 400 and adds no row', async (t) => {
  const board = await serve(t);
  const notUtf8 = Buffer.from(goodPost().replace('Ann', 'Zoë'), 'latin1');
  for (const body of ['', 'name=Ann', goodPost().slice(0, -20), '['.repeat(500_000), notUtf8, 'null', '[]', '7']) {
    assertRefused(await send(board.url, { method: 'POST', body }), 400, /^body: /);
  }
  const records = [
    [null, /^record: expected an object/],
    [winRecord({ v: 2 }), /^record v/],
    [winRecord({ id: '' }), /^record id/],
    [winRecord({ id: 'a\0b' }), /^record id/],
    [winRecord({ id: '\ud800' }), /^record id/],
    [winRecord({ seconds: -1 }), /^record seconds/],
    [winRecord({ suits: 3 }), /^record suits/],
    [winRecord({ actions: ['shuffle'] }), /^record action 0/],
    [winRecord({ actions: Array(20_001).fill('deal') }), /at most 20,000/],
  ];
  for (const [record, message] of records) assertRefused(await board.post('Ann', record), 400, message);
  assert.deepEqual(await board.entries(), []);
});

test('a well-formed record that is not an acceptable win gets 422 and adds no row', async (t) => {
  const board = await serve(t);
  const layout = { columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'], stock: '' };
  const custom = { variant: null, suits: null, seed: null, layout, actions: [{ from: 1, to: 0, count: 1 }] };
  const changes = [
    [{ actions: [] }, /not won/],
    [{ actions: actions.slice(0, -1), status: 'won' }, /not won/],
    [{ actions: [...actions, 'deal'] }, /action 178: refused \(game-over\)/],
    [{ seed: 3 }, /action \d+: refused/],
    [{ assisted: true }, /assisted/],
    [custom, /numbered deals/],
  ];
  for (const [change, message] of changes) assertRefused(await board.post('Ann', winRecord(change)), 422, message);
  assert.deepEqual(await board.entries(), []);
});

test('no value in any field makes the server fail', async (t) => {
  const board = await serve(t);
  const fields = fc.constantFrom('name', 'key', 'token', 'repeat', 'day', 'layout', ...Object.keys(winRecord()));
  for (const [field, value] of fc.sample(fc.tuple(fields, fc.jsonValue()), { seed: 7, numRuns: 200 })) {
    const { status } = await board.postWith({ name: 'Ann', record: winRecord({ [field]: value }), [field]: value });
    assert.ok([200, 201, 400, 401, 422].includes(status), `${status} for ${field} = ${JSON.stringify(value)}`);
  }
  assert.equal((await board.post('Ann', winRecord({ seconds: Number.MAX_SAFE_INTEGER }))).status, 201);
  assert.equal((await board.entries({ limit: 100 })).at(-1).seconds, Number.MAX_SAFE_INTEGER);
});

test('a body may fill 1 MB and no more, with a length or in chunks', async (t) => {
  const board = await serve(t);
  for (const wrap of [(body) => body, (body) => new Blob([body]).stream()]) {
    const post = (size) => send(board.url, { method: 'POST', body: wrap(goodPost().padEnd(size)), duplex: 'half' });
    assertRefused(await post(MEGABYTE + 1), 413, /1 MB/);
    assertRefused(await post(8 * MEGABYTE), 413, /1 MB/);
    assert.equal((await post(MEGABYTE)).status, 201);
  }
  assert.equal((await board.entries()).length, 2);
});

test('a request that breaks off gets an error in JSON and adds no row', async (t) => {
  const board = await serve(t);
  const { port, hostname } = new URL(board.url);
  const raw = (length, body) =>
    text(connect(port, hostname).end(`POST /scores HTTP/1.1\r\nHost: x\r\nContent-Length: ${length}\r\n\r\n${body}`));
  assert.match(await raw(goodPost().length + 1, goodPost()), /^HTTP\/1.1 400 .*{"error":"request: cut short"}$/s);
  assert.match(await raw('many', ''), /^HTTP\/1.1 400 .*{"error":"request: not valid HTTP"}$/s);
  assert.deepEqual(await board.entries(), []);
});

test('names in any script are trimmed, and otherwise come back as they were sent', async (t) => {
  const board = await serve(t);
  const names = [
    '<img onerror=alert(1)>',
    "'; --",
    '"); DROP TABLE x',
    '007',
    'مرحبا بالعالم',
    'می\u200cخواهم',
    'שלום\u200f',
    '蜘'.repeat(24),
    '𠮷'.repeat(24),
    'श्री'.repeat(12),
    'e\u0301'.repeat(24),
    '🇯🇵'.repeat(24),
    '👩🏽‍❤️‍💋‍👨🏿'.repeat(24),
    'x'.repeat(24),
  ];
  for (const name of names) assert.equal((await board.post(` \t${name}\u3000\n`)).status, 201, name);
  const stored = (await board.entries({ limit: 100 })).map(({ name }) => name);
  assert.deepEqual(stored, names);
});

test('a bad name gets 400 and its cause', async (t) => {
  const board = await serve(t);
  const causes = [
    [/expected text/, [undefined, null, 7, ['Ann']]],
    [/visible character/, ['', '   ', '\u200b\u200d', '\u3164', '\u2800', '\u2800 \u200b']],
    [/longer than 24/, ['x'.repeat(25), '😀'.repeat(25), 'x'.repeat(900_000)]],
    [/control character/, ['A\0B', 'A\nB', '\x1b[2J', 'A\x85B', 'A\u2028B']],
    [/surrogate/, ['A\ud83d', '\ude00A']],
    [/too many marks/, [`Z${'\u0301'.repeat(40)}`]],
  ];
  for (const [cause, names] of causes) for (const name of names) assertRefused(await board.post(name), 400, cause);
  assert.deepEqual(await board.entries(), []);
});
