import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { change, expect, openGame, playAll, PREFIX, SHORT_GAME, storedKeys, win, winOf } from '../support/headless.js';
import { drop, openBoard, reply, until, untilTold, watchNetwork } from '../support/leaderboard-client.js';

const RULES = { variant: 'spiderette', suits: 1 };
const secret = 's'.repeat(32);

function tokenOf(name, { sub = name.toLowerCase(), exp = Math.floor(Date.now() / 1000) + 600 } = {}) {
  const parts = [{ alg: 'HS256' }, { sub, name, exp }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

const frozen = (name) => readFileSync(new URL(`../frozen/${name}.json`, import.meta.url), 'utf8');

describe('a guest', () => {
  it('has one key for each storage name and server, which is in no export and no address', async (t) => {
    const { url, game, network } = await openBoard(t);
    const attributes = [`leaderboard="${url}?board=cup"`, `leaderboard="${url}" storage="other"`];
    attributes.push(`leaderboard="${url}" storage="none"`, `leaderboard="${url.replace('scores', 'elsewhere')}"`);
    win(game);
    for (const each of attributes) win((await openGame(`${each} player="Ann"`)).game);
    const keys = network.posts.slice(0, 5).map(({ key }) => key);
    expect([keys.map((key) => keys.indexOf(key)), keys[3]]).to.eql([[0, 0, 2, 3, 4], undefined]);
    expect(keys[0]).to.match(/^[\w-]{22,64}$/);
    expect(JSON.stringify([game.exportStats(), network.requests])).not.to.contain(keys[0]);
  });

  it('has their own row marked beside a namesake with the very same win', async (t) => {
    const { url, game } = await openBoard(t);
    const { game: twin } = await openGame(`leaderboard="${url}" player="Ann" storage="twin"`);
    for (const each of [twin, game]) {
      win(each);
      await untilTold(each, 'Place');
    }
    await game.topTen.show(RULES);
    expect([game.reports.at(-1), game.topTen.ranking.entries.indexOf(game.topTen.ownEntry())]).to.eql([
      'Deal 1, won with 2,733 points. Place 2 on the leaderboard.',
      1,
    ]);
  });

  it('says that a deal was played before, and invents no undo', async (t) => {
    const { game, network } = await openBoard(t);
    win(game, { seconds: 600 });
    win(game);
    await until(() => game.reports.length === 2);
    expect(network.posts.map(({ repeat, record }) => `${repeat} ${record.undos}`)).to.eql(['undefined 0', 'true 0']);
    await game.topTen.show({ ...RULES, clean: true });
    expect(game.topTen.ranking.entries.map(({ seconds }) => seconds)).to.eql([600]);
  });

  it('is told again after a reload why a win was refused', async (t) => {
    const { page, game } = await openBoard(t, reply('{"error":"no"}', 422), `${SHORT_GAME} player="Ann"`);
    playAll(game, winOf().actions);
    await untilTold(game, 'refused');
    await page.reload();
    expect(page.game.winSender.win.status).to.eql(['sendRefused', { error: 'no' }]);
  });

  it('can remove their wins, waiting ones too, and loses none if the server is down', async (t) => {
    const { game, network, names, postAs } = await openBoard(t);
    await postAs('Ann', { ...win(game), id: 'another' });
    await untilTold(game, 'Place');
    network.answer = drop;
    win(game);
    await untilTold(game, 'sent later');
    expect([await game.winSender.removeAll(), storedKeys('outbox:').length]).to.eql([['notRemoved'], 1]);
    network.answer = (init, send) => (init.method === 'POST' ? drop() : send());
    expect(await game.winSender.removeAll()).to.eql(['winsRemoved', { n: 1 }]);
    expect([await names(), storedKeys('outbox:'), game.stats.won]).to.eql([['Ann'], [], 2]);
  });
});

describe('a waiting win, where players sign in,', () => {
  it('goes only to the account that won it, and no token is stored', async (t) => {
    const token = tokenOf('Zoë');
    const { page, game, network, names } = await openBoard(t, drop, `playerToken="${token}"`, { secret });
    win(game);
    await untilTold(game, 'sent later');
    expect(JSON.stringify({ ...localStorage, ...page.window.sessionStorage })).not.to.contain(token.split('.')[2]);
    Object.assign(network, { answer: undefined, posts: [] });
    await change(game, { playerToken: null });
    await untilTold(game, 'Sign in');
    await change(game, { playerToken: tokenOf('Zoë', { sub: 'another' }) });
    expect(network.posts).to.eql([]);
    await change(game, { playerToken: token });
    await untilTold(game, 'Place 1');
    expect(await names()).to.eql(['Zoë']);
  });

  it('outlasts an expired token, which is tried once and never logged', async (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const expired = tokenOf('Ann', { exp: 1 });
    const { game, network, names } = await openBoard(t, undefined, `playerToken="${expired}"`, { secret });
    win(game);
    await untilTold(game, 'Sign in');
    await change(game, { playerToken: `${expired}!` });
    await change(game, { playerToken: tokenOf('Ann') });
    await untilTold(game, 'Place 1');
    const logged = warn.mock.calls.map((call) => call.arguments).join();
    expect([await names(), network.posts.length]).to.eql([['Ann'], 2]);
    expect(logged).to.contain('expired').and.contain('expected a signed JWT').and.not.contain(expired.split('.')[1]);
  });

  it('of a guest waits, over a reload, for the account that signs in at once, and stays with that', async (t) => {
    const { page, game, network, names } = await openBoard(t, undefined, 'player="Guest"', { secret });
    win(game);
    await untilTold(game, 'Sign in');
    await page.reload();
    await untilTold(page.game, 'Sign in');
    network.answer = drop;
    await change(page.game, { playerToken: tokenOf('Ann') });
    await untilTold(page.game, 'sent later');
    network.answer = undefined;
    for (const name of ['Bob', 'Ann']) await change(page.game, { playerToken: tokenOf(name) });
    await untilTold(page.game, 'Place 1');
    expect(await names()).to.eql(['Ann']);
  });

  it('of a guest goes to an account that signs in later only if its player says so', async (t) => {
    const { page, game, names } = await openBoard(t, undefined, 'player="Guest"', { secret });
    win(game);
    await untilTold(game, 'Sign in');
    const later = Date.now() + 601_000;
    t.mock.method(Date, 'now', () => later);
    await change(game, { playerToken: tokenOf('Bob') });
    await untilTold(game, 'Is this win yours?');
    game.messages.current.offers[1].take();
    expect([game.messages.current, await game.winSender.removeAll()]).to.eql([undefined, ['winsRemoved', { n: 0 }]]);
    expect(game.reports).to.have.length(2);

    await page.reload();
    await change(page.game, { playerToken: tokenOf('Ann', { exp: later }) });
    await untilTold(page.game, 'Is this win yours?');
    const [send] = page.game.messages.current.offers;
    expect([send.label, await names()]).to.eql([['sendAs', { name: 'Ann' }], []]);
    send.take();
    await untilTold(page.game, 'Place 1');
    expect(await names()).to.eql(['Ann']);
  });

  it('of an account whose token has no name is no guest’s', async (t) => {
    t.mock.method(console, 'warn', () => {});
    const nameless = tokenOf('', { sub: 0 });
    const { game, network } = await openBoard(t, undefined, `player="Ann" playerToken="${nameless}"`, { secret });
    win(game);
    await untilTold(game, 'Sign in');
    await change(game, { playerToken: tokenOf('Bob') });
    expect(network.posts.map(({ token }) => token)).to.eql([nameless]);
  });

  it('of the first version of the outbox is sent once its player signs in', async (t) => {
    const { url, page, names } = await openBoard(t, undefined, '', { secret });
    const text = frozen('outbox-v1');
    localStorage[`${PREFIX}outbox:${JSON.parse(text).record.id}`] = text.replace('https://example.com/scores', url);
    await page.reload();
    await untilTold(page.game, 'Sign in');
    await change(page.game, { playerToken: tokenOf('Ann') });
    await untilTold(page.game, 'Is this win yours?');
    page.game.messages.current.offers[0].take();
    await until(async () => (await names()).join() === 'Ann');
  });
});

it('a stored key, public id, refusal and account’s win keep opening', async (t) => {
  Object.assign(localStorage, JSON.parse(frozen('leaderboard-player-v1')));
  const network = watchNetwork(t, drop);
  const { game } = await openGame('leaderboard="https://example.com/scores" player="Ann"');
  win(game);
  await untilTold(game, 'sent later');
  expect(network.posts.map(({ key }) => key)).to.eql(['0123456789abcdefghijklmnopqrstuvwxyz012345']);
  await change(game, { playerToken: tokenOf('Zoë', { sub: '7' }) });
  await until(() => network.posts.some(({ token, record }) => token && record.id === 'frozen-day'));
  expect(storedKeys('damaged:')).to.eql([]);
});
