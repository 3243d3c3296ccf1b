import {
  change,
  entriesAt,
  expect,
  holdLongTimers,
  neverAnswer,
  openGame,
  PREFIX,
  rowsOf,
  startLeaderboard,
  storedKeys,
  until,
  untilDialog,
  untilMessage,
  watchingNetwork,
  win,
} from '../support/api.js';

const KEPT = 'Your win is kept, and will be sent later';

const namesAt = async (url) => (await entriesAt(url)).map(({ name }) => name);
const reply = (body, status) => async () => new Response(body, { status });
const drop = () => Promise.reject(new TypeError('Failed to fetch'));

async function openBoard(answer, attributes = '') {
  const server = await startLeaderboard();
  const page = await openGame(`leaderboard="${server.url}" player="Ann" ${attributes}`, watchingNetwork());
  const { network } = page.window;
  network.answer = answer;
  return { ...server, page, game: page.game, network, timers: holdLongTimers(page) };
}

describe('a leaderboard in trouble', () => {
  it('that is down harms nothing, and the local table stands in', async () => {
    const { page, game, stop } = await openBoard();
    await stop();
    win(game);
    await untilDialog(game, KEPT);
    await untilDialog(game, 'These are your own wins');
    expect([rowsOf(game, -1)[0][1], game.stats.won, storedKeys('outbox:').length]).to.eql(['Ann', 1, 1]);
    expect(page.errors).to.eql([]);
  });

  const ANSWERS = {
    'a web page': reply('<html>Sign in to the Wi-Fi', 200),
    'the wrong JSON': reply('{"rank":"first","entries":[null]}', 200),
    'an error': reply('{"error":"later"}', 503),
    'too many requests': reply('{"error":"later"}', 429),
    'nothing, after storing the win': (_, send) => send().then(drop),
  };
  for (const [name, answer] of Object.entries(ANSWERS)) {
    it(`that answers ${name} gets the win later, in one row`, async () => {
      const { url, page, game, network, timers } = await openBoard(answer);
      win(game);
      await untilDialog(game, KEPT);
      await untilDialog(game, 'These are your own wins');
      network.answer = undefined;
      timers.fire();
      await untilDialog(game, 'Place 1');
      expect([await namesAt(url), network.posts.length, storedKeys('outbox:'), page.errors]).to.eql([
        ['Ann'],
        2,
        [],
        [],
      ]);
    });
  }

  it('that is slow is given up on, and tried less and less often', async () => {
    const { game, network, timers } = await openBoard(neverAnswer);
    win(game);
    await untilDialog(game, 'Sending');
    expect(timers.delays()).to.eql([8000, 8000]);
    timers.fire();
    await untilDialog(game, KEPT);
    expect(timers.delays()).to.eql([15_000]);
    network.answer = drop;
    timers.fire();
    await until(() => timers.delays()[0] === 30_000);
    game.remove();
    expect(timers.delays()).to.eql([]);
  });

  it('gets the waiting wins on the next visit, and no other address does', async () => {
    const { url, page, game } = await openBoard(drop);
    win(game);
    win(game);
    await untilDialog(game, KEPT);
    page.close();
    for (const attributes of ['', `leaderboard="${url}?other"`]) {
      expect((await openGame(attributes, watchingNetwork())).window.network.requests).to.eql([]);
    }
    const next = await openGame(`leaderboard="${url}"`, watchingNetwork());
    await until(() => !storedKeys('outbox:').length);
    await untilMessage(next.game, 'Place');
    expect([await namesAt(url), next.window.network.posts.length]).to.eql([['Ann', 'Ann'], 2]);
  });

  it('at a relative address gets a waiting win only at that same place', async () => {
    const first = await openGame('leaderboard="scores" player="Ann"', watchingNetwork());
    first.window.network.answer = drop;
    win(first.game);
    await untilDialog(first.game, KEPT);
    expect((await openGame('leaderboard="scores"', watchingNetwork())).window.network.requests).to.eql([]);
  });

  it('gets the win when the browser is back online, even with nothing stored', async () => {
    const { url, page, game, network } = await openBoard(drop, 'storage="none"');
    win(game);
    await untilDialog(game, KEPT);
    network.answer = undefined;
    page.window.dispatchEvent(new Event('online'));
    await untilDialog(game, 'Place 1');
    expect(await namesAt(url)).to.eql(['Ann']);
  });

  it('that is swapped in the middle of a post does not hold up the next win', async () => {
    let letThrough;
    const gate = new Promise((resolve) => (letThrough = resolve));
    const { url, game } = await openBoard((_, send) => gate.then(send));
    win(game);
    await change(game, { leaderboard: `${url}?second` });
    win(game);
    letThrough();
    await until(async () => (await namesAt(url)).length === 2);
  });

  it('that refuses the win says why, as text, and is not asked again', async () => {
    const { game, network, timers } = await openBoard(reply('{"error":"<b>no</b>"}', 422));
    win(game);
    await untilDialog(game, 'refused this win: <b>no</b>');
    await until(() => !timers.delays().length);
    expect([network.posts.length, storedKeys('outbox:')]).to.eql([1, []]);
  });

  it('is not sent a damaged waiting win, which is set aside', async () => {
    const { url, page, game } = await openBoard(drop);
    win(game);
    await untilDialog(game, KEPT);
    page.close();
    localStorage[`${PREFIX}outbox:misfiled`] = localStorage[storedKeys('outbox:')[0]];
    localStorage[`${PREFIX}outbox:cut`] = '{"v":1';
    const next = await openGame(`leaderboard="${url}"`, watchingNetwork());
    await until(() => !storedKeys('outbox:').length);
    expect([next.window.network.posts.length, storedKeys('damaged:').length]).to.eql([1, 2]);
  });
});
