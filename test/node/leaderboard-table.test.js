import { describe, it } from 'node:test';
import { expect, openGame, playAll, recordOf, SHORT_GAME, win, winOf } from '../support/headless.js';
import { openBoard, untilTold } from '../support/leaderboard-client.js';

const RULES = { variant: 'spiderette', suits: 1 };

const wonIn = (seconds, changes) => recordOf(winOf(), { seconds, ...changes });

/** Each row as its name and time, with an arrow on the player's own. */
async function rowsOf({ topTen, record }, filter) {
  await topTen.show({ ...RULES, ...filter });
  const own = topTen.ownEntry(record.id);
  return topTen.ranking.entries.map((entry) => `${entry === own ? '> ' : ''}${entry.name} ${entry.seconds}`);
}

describe('the shared table', () => {
  it('marks the player’s row in both lists, whoever has moved into its place', async (t) => {
    const { game, postAs } = await openBoard(t);
    await postAs('Twin', wonIn(300));
    win(game);
    await untilTold(game, 'Place 2 on the leaderboard');
    await postAs('Bob', wonIn(30));
    for (const seed of [1, undefined]) expect(await rowsOf(game, { seed })).to.eql(['Bob 30', 'Twin 300', '> Ann 300']);
  });

  it('has a row for each name, and tells the place that the player sees', async (t) => {
    const { game, postAs } = await openBoard(t);
    for (const seconds of [30, 60, 90]) await postAs('Bob', wonIn(seconds));
    win(game);
    await untilTold(game, 'Place 2 on the leaderboard');
    win(game, { seconds: 600 });
    await untilTold(game, 'Place 5 among all wins');
    expect(await rowsOf(game)).to.eql(['Bob 30', '> Ann 300']);
  });

  it('can be cut down to the wins with no hint and no undo', async (t) => {
    const { game, postAs } = await openBoard(t);
    await postAs('Bob', wonIn(30, { hints: 300 }));
    await postAs('Cy', wonIn(60, { undos: 1 }));
    await postAs('Bob', wonIn(90));
    expect(await rowsOf(game, { clean: true })).to.eql(['Bob 90']);
  });

  it('works with a server of the first release, and passes none of its wins off as clean', async (t) => {
    const { fetch } = globalThis;
    const { url, game, postAs, network } = await openBoard(t);
    network.answer = async ({ method }, send) => {
      if (method === 'POST') return send();
      const { entries } = await (await fetch(url)).json();
      return Response.json({ entries: entries.map((entry) => ({ ...entry, undos: undefined, hints: undefined })) });
    };
    for (const seconds of [30, 60]) await postAs('Bob', wonIn(seconds, { hints: 5 }));
    win(game);
    await untilTold(game, 'Place 3 on the leaderboard');
    expect(await rowsOf(game)).to.eql(['Bob 30', 'Bob 60', '> Ann 300']);
    expect([await rowsOf(game, { clean: true }), game.topTen.ranking.cannotFilter]).to.eql([[], true]);
  });
});

describe('the local table', () => {
  it('can be cut down to the wins with no hint and no undo', async () => {
    const { game } = await openGame('player="Ann"');
    for (const changes of [{ seconds: 30, hints: 300 }, { seconds: 60, undos: 1 }, { seconds: 90 }]) win(game, changes);
    expect(await rowsOf(game)).to.eql(['Ann 30', 'Ann 60', '> Ann 90']);
    expect(await rowsOf(game, { clean: true })).to.eql(['> Ann 90']);
  });
});

describe('the name of a win', () => {
  it('is the one that it was sent under, and none if it was not sent', async (t) => {
    const { page, game } = await openBoard(t, undefined, '');
    for (const name of ['Ann', 'Bob', undefined]) {
      win(game);
      if (name) game.profile.pick({ name });
      if (name) game.winSender.send(name);
    }
    await page.reload();
    expect(page.game.profile.results.map(({ name }) => name)).to.eql(['Ann', 'Bob', '']);
  });

  it('is still asked for after a reload, until the win is sent', async (t) => {
    const { page, game, names } = await openBoard(t, undefined, SHORT_GAME);
    playAll(game, winOf().actions);
    await page.reload();
    expect(page.game.winSender.win.needsName).to.equal(true);
    page.game.winSender.send('Ann');
    await untilTold(page.game, 'Place 1');
    await page.reload();
    expect([page.game.winSender.win.needsName, await names()]).to.eql([false, ['Ann']]);
  });
});
