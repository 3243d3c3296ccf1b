import { describe, it } from 'node:test';
import { change, expect, openGame, PREFIX, storedKeys, win } from '../support/headless.js';
import { serve } from '../support/leaderboard-server.js';

const KEPT = 'Your win is kept, and will be sent later';
const RULES = { variant: 'spiderette', suits: 1 };

const { fetch: realFetch, setTimeout: realSetTimeout } = globalThis;

const reply = (body, status) => async () => new Response(body, { status });
const drop = () => Promise.reject(new TypeError('Failed to fetch'));
const neverAnswer = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

async function until(check) {
  for (let tries = 0; !(await check()); tries++) {
    if (tries === 3000) throw new Error(`Timed out waiting for ${check}`);
    await new Promise((resolve) => realSetTimeout(resolve, 5));
  }
}

const untilTold = (game, text) => until(() => game.reports.at(-1)?.includes(text));

/** Lists the game's requests. `network.answer(init, send)` replaces the server. */
function watchNetwork(t, answer) {
  const network = { answer, requests: [], posts: [] };
  t.mock.method(globalThis, 'fetch', (url, init) => {
    const send = () => realFetch(url, init);
    network.requests.push(String(url));
    if (init.method === 'POST') network.posts.push(JSON.parse(init.body));
    return network.answer ? network.answer(init, send) : send();
  });
  return network;
}

/** Holds back the requests' deadlines and the timers of ten seconds and more. `delays()` lists them, `fire()` ends them. */
function holdTime(t) {
  const held = new Map();
  t.mock.method(AbortSignal, 'timeout', (ms) => {
    const deadline = new AbortController();
    held.set(deadline, { ms, run: () => deadline.abort() });
    return deadline.signal;
  });
  t.mock.method(globalThis, 'setTimeout', (run, ms, ...rest) => {
    const timer = realSetTimeout(ms >= 10_000 ? () => {} : run, ms, ...rest);
    if (ms >= 10_000) held.set(timer.unref(), { ms, run });
    return timer;
  });
  const { clearTimeout } = globalThis;
  t.mock.method(globalThis, 'clearTimeout', (timer) => (held.delete(timer), clearTimeout(timer)));
  return {
    delays: () => [...held.values()].map(({ ms }) => ms),
    fire: () => [...held].forEach(([key, { run }]) => (held.delete(key), run())),
  };
}

async function openBoard(t, answer) {
  const { url } = await serve(t);
  const names = async () => (await (await realFetch(url)).json()).entries.map(({ name }) => name);
  const [network, timers] = [watchNetwork(t, answer), holdTime(t)];
  const page = await openGame(`leaderboard="${url}" player="Ann"`);
  return { url, names, network, timers, page, game: page.game };
}

describe('a leaderboard in trouble', () => {
  const ANSWERS = {
    'a web page': reply('<html>Sign in to the Wi-Fi', 200),
    'the wrong JSON': reply('{"rank":"first","entries":[null]}', 200),
    'an error': reply('{"error":"later"}', 503),
    'too many requests': reply('{"error":"later"}', 429),
    'nothing, after storing the win': (_, send) => send().then(drop),
  };
  for (const [name, answer] of Object.entries(ANSWERS)) {
    it(`that answers ${name} gets the win later, in one row`, async (t) => {
      const { names, game, network, timers } = await openBoard(t, answer);
      win(game);
      await untilTold(game, KEPT);
      await game.topTen.show(RULES);
      const { serverDown, entries } = game.topTen.ranking;
      expect([serverDown, entries.map(({ id }) => id)]).to.eql([true, [game.record.id]]);
      network.answer = undefined;
      timers.fire();
      await untilTold(game, 'Place 1');
      expect([await names(), network.posts.length, storedKeys('outbox:')]).to.eql([['Ann'], 2, []]);
    });
  }

  it('that is slow is given up on, and tried less and less often', async (t) => {
    const { game, network, timers } = await openBoard(t, neverAnswer);
    win(game);
    const shown = game.topTen.show(RULES);
    expect([game.winSender.win.status, timers.delays()]).to.eql([['sending'], [8000, 8000]]);
    timers.fire();
    await untilTold(game, KEPT);
    await shown;
    expect([timers.delays(), game.topTen.ranking.serverDown]).to.eql([[15_000], true]);
    network.answer = drop;
    timers.fire();
    await until(() => timers.delays().includes(30_000));
    game.remove();
    expect(timers.delays().filter((ms) => ms !== 8000)).to.eql([]);
  });

  it('gets the waiting wins on the next visit, and no other address does', async (t) => {
    const { url, names, page, game, network } = await openBoard(t, drop);
    win(game);
    win(game);
    await untilTold(game, KEPT);
    page.close();
    Object.assign(network, { answer: undefined, requests: [], posts: [] });
    for (const attributes of ['', `leaderboard="${url}?other"`]) await openGame(attributes);
    expect(network.requests).to.eql([]);
    const next = await openGame(`leaderboard="${url}"`);
    await until(() => !storedKeys('outbox:').length);
    await untilTold(next.game, 'Place');
    expect([await names(), network.posts.length]).to.eql([['Ann', 'Ann'], 2]);
  });

  it('at a relative address gets a waiting win only at that same place', async (t) => {
    const network = watchNetwork(t, drop);
    const first = await openGame('leaderboard="scores" player="Ann"', { address: 'http://127.0.0.1/one/' });
    win(first.game);
    await untilTold(first.game, KEPT);
    await openGame('leaderboard="scores"', { address: 'http://127.0.0.1/two/' });
    expect(network.requests).to.eql(['http://127.0.0.1/one/scores']);
  });

  it('that is swapped in the middle of a post does not hold up the next win', async (t) => {
    let letThrough;
    const gate = new Promise((resolve) => (letThrough = resolve));
    const { url, names, game } = await openBoard(t, (_, send) => gate.then(send));
    win(game);
    await change(game, { leaderboard: `${url}?second` });
    win(game);
    letThrough();
    await until(async () => (await names()).length === 2);
  });

  it('is not sent a damaged waiting win, which is set aside', async (t) => {
    const { url, page, game, network } = await openBoard(t, drop);
    win(game);
    await untilTold(game, KEPT);
    page.close();
    localStorage[`${PREFIX}outbox:misfiled`] = localStorage[storedKeys('outbox:')[0]];
    localStorage[`${PREFIX}outbox:cut`] = '{"v":1';
    Object.assign(network, { answer: undefined, posts: [] });
    await openGame(`leaderboard="${url}"`);
    await until(() => !storedKeys('outbox:').length);
    expect([network.posts.length, storedKeys('damaged:').length]).to.eql([1, 2]);
  });
});
