import { describe, it } from 'node:test';
import { change, expect, openGame, PREFIX, recordOf, storedKeys, win, winOf } from '../support/headless.js';
import { drop, neverAnswer, openBoard, reply, until, untilTold, watchNetwork } from '../support/leaderboard-client.js';

const KEPT = 'Your win is kept, and will be sent later';
const RULES = { variant: 'spiderette', suits: 1 };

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

describe('a win that waits', () => {
  for (const [form, header] of [
    ['seconds', () => '60'],
    ['a date', () => new Date(Date.now() + 60_999).toUTCString()],
  ]) {
    it(`is not sent before the time that Retry-After gives as ${form}`, async (t) => {
      const busy = () => reply('Too many requests', 429, { 'Retry-After': header() })();
      const { names, page, game, network, timers } = await openBoard(t, busy);
      win(game);
      await untilTold(game, KEPT);
      network.answer = undefined;
      win(game);
      page.window.dispatchEvent(new Event('online'));
      await change(game, { theme: 'dark' });
      expect([network.posts.length, game.winSender.win.status]).to.eql([1, ['sendLater']]);
      expect(timers.delays().at(-1)).to.be.within(55_000, 61_000);
      timers.fire();
      await until(async () => (await names()).length === 2);
    });
  }

  it('is named to the player after a new game, as it waits and as it arrives', async (t) => {
    const { game, network, timers } = await openBoard(t, neverAnswer);
    win(game);
    await game.newGame({ seed: 9 });
    timers.fire();
    await untilTold(game, KEPT);
    network.answer = undefined;
    timers.fire();
    await untilTold(game, 'Place');
    expect(game.reports).to.eql([
      `Deal 1, won with 2,733 points. The leaderboard is not answering. ${KEPT}.`,
      'Deal 1, won with 2,733 points. Place 1 on the leaderboard.',
    ]);
  });

  it('is told its place once all that waited have arrived, and then as the table has it', async (t) => {
    // With no storage there is no key, so each name is a player.
    const { game, network, timers, postAs } = await openBoard(t, drop, 'storage="none"');
    const placeIn = ({ text }) => /Place \d( among all)?/.exec(game.core.language.t(...text))[0];
    const notes = () => game.winSender.earlierWins.map(placeIn);
    await postAs('Zed', recordOf(winOf(), { seconds: 20 }));
    for (const [at, player] of ['Ann', 'Ann', 'Bob', 'Cy'].entries()) {
      await change(game, { player });
      win(game, { seconds: 400 - 100 * at });
      await until(() => game.reports.length > at);
    }
    await game.newGame();
    network.answer = undefined;
    timers.fire();
    await until(() => game.reports.filter((text) => text.includes('Place')).length === 4);
    expect(notes()).to.eql(['Place 5 among all', 'Place 4', 'Place 3', 'Place 2']);
    await postAs('Dee', recordOf(winOf(), { seconds: 250 }));
    await game.topTen.show(RULES);
    expect(notes().slice(1)).to.eql(['Place 5', 'Place 3', 'Place 2']);
  });

  it('is in the local table at once, under the name that was given', async (t) => {
    const { game, network } = await openBoard(t, drop, '');
    win(game);
    await game.topTen.show(RULES);
    network.answer = neverAnswer;
    game.winSender.send('Bob');
    expect(game.topTen.ranking.entries.map(({ name }) => name)).to.eql(['Bob']);
  });

  it('is named once after a reload, however often it is tried', async (t) => {
    const { page, game, network, timers } = await openBoard(t, drop);
    win(game);
    await untilTold(game, KEPT);
    await page.reload();
    await untilTold(page.game, KEPT);
    timers.fire();
    await until(() => timers.delays().includes(30_000));
    expect([network.posts.length, page.game.reports.map((text) => text.split('.')[0])]).to.eql([
      3,
      ['Deal 1, won with 2,733 points'],
    ]);
  });

  it('is said to be kept only once storage has taken it', async (t) => {
    const { page, game, network, timers, names } = await openBoard(t, drop);
    const full = t.mock.method(Object.getPrototypeOf(localStorage), 'setItem', () => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    win(game);
    await untilTold(game, 'Keep this page open');
    expect([game.reports.join().includes('is kept'), storedKeys('outbox:')]).to.eql([false, []]);
    full.mock.restore();
    timers.fire();
    await untilTold(game, KEPT);
    network.answer = undefined;
    await page.reload();
    await until(async () => (await names()).length === 1);
  });

  it('is held up by no win on which the server always fails', async (t) => {
    const failOnFirst = ({ body }, send) => (body?.includes('"poison"') ? reply('{}', 500)() : send());
    const { game, names } = await openBoard(t, failOnFirst);
    win(game, { id: 'poison' });
    await untilTold(game, KEPT);
    win(game);
    await until(async () => (await names()).length === 1);
  });

  it('is sent past entries of a later release, which stay as they are', async (t) => {
    const { url, page, game, network, names } = await openBoard(t, drop);
    const later = {
      [`${PREFIX}outbox:a`]: JSON.stringify({ v: 3, wins: [] }),
      [`${PREFIX}outbox:b`]: JSON.stringify({
        v: 1,
        url,
        name: 'Bo',
        record: recordOf(winOf(), { id: 'b', variant: 'scorpion' }),
      }),
    };
    Object.assign(localStorage, later);
    const record = win(game);
    await untilTold(game, KEPT);
    expect(JSON.parse(localStorage[`${PREFIX}outbox:${record.id}`])).to.eql({ v: 2, url, name: 'Ann', record });
    network.answer = undefined;
    await page.reload();
    await untilTold(page.game, 'Place 1');
    const left = Object.fromEntries(storedKeys('outbox:').map((key) => [key, localStorage[key]]));
    expect([await names(), left, storedKeys('damaged:')]).to.eql([['Ann'], later, []]);
  });
});
