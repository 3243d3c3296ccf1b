import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { DAILY_WINS } from '../support/cases.js';
import { expect, openGame, playAll, PREFIX, recordOf, SHORT_GAME, win, winOf } from '../support/headless.js';
import { drop, openBoard, until, untilTold } from '../support/leaderboard-client.js';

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

  it('has a row for each player, and tells the place that the player sees', async (t) => {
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
});

describe('the local table', () => {
  it('can be cut down to the wins with no hint and no undo', async () => {
    const { game } = await openGame('player="Ann"');
    for (const changes of [{ seconds: 90 }, { seconds: 30, hints: 300 }, { seconds: 60, undos: 1 }]) win(game, changes);
    expect(await rowsOf(game)).to.eql(['Ann 30', '> Ann 60', 'Ann 90']);
    expect(await rowsOf(game, { clean: true })).to.eql(['Ann 90']);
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

describe('the table that opens', () => {
  const [, MONDAY] = DAILY_WINS;
  const DAILY = 'variant="spiderette" seed="daily" timezone="UTC" player="Ann"';
  const setClock = (t, time) => t.mock.method(Date, 'now', () => Date.parse(time));

  async function opened(game) {
    game.core.features.get('leaderboard').showTopTen(RULES);
    await until(() => game.topTen.ranking.entries);
    return game.topTen.ranking.entries.map(({ name }) => name);
  }

  it('for a daily deal is that day’s, where a win sent in advance has no place', async (t) => {
    setClock(t, '2026-02-20T12:00Z');
    const { game: early, url, network } = await openBoard(t, undefined, 'variant="spiderette" player="Early"');
    await early.newGame({ seed: MONDAY.day });
    playAll(early, MONDAY.actions);
    await untilTold(early, 'too early or too late to count for its day');
    expect(await opened(early)).to.eql(['Early']);

    setClock(t, '2026-03-02T12:00Z');
    const { game } = await openGame(`leaderboard="${url}" storage="ann" ${DAILY}`);
    playAll(game, MONDAY.actions);
    await untilTold(game, 'Place 1 on the leaderboard');
    expect([await opened(game), network.posts.map(({ day }) => day)]).to.eql([['Ann'], [MONDAY.day, MONDAY.day]]);
  });

  it('for a page’s own deal is that deal’s, and for any other is that of all deals', async (t) => {
    const { game, postAs } = await openBoard(t, undefined, `${SHORT_GAME} player="Ann"`);
    await postAs('Bob', recordOf(MONDAY, { seconds: 20 }));
    win(game);
    await untilTold(game, 'Place 1 on the leaderboard');
    expect(await opened(game)).to.eql(['Ann']);
    await game.newGame({ seed: 2 });
    expect(await opened(game)).to.eql(['Bob', 'Ann']);
  });

  it('has a daily win that waited in the outbox until the next day', async (t) => {
    setClock(t, '2026-03-02T12:00Z');
    const { game, page, url, network } = await openBoard(t, drop, DAILY);
    playAll(game, MONDAY.actions);
    await untilTold(game, 'will be sent later');
    expect(game.reports[0]).to.match(/^The deal of Mar 2, 2026, won with/);
    setClock(t, '2026-03-03T12:00Z');
    network.answer = undefined;
    await page.reload();
    await untilTold(page.game, 'Place 1');
    const { entries } = await (await fetch(`${url}?total=1&to=${MONDAY.day}`, {})).json();
    expect(entries.map(({ name, days }) => [name, days])).to.eql([['Ann', 1]]);
  });

  it('has a daily win from a stored outbox', async (t) => {
    setClock(t, '2026-03-02T12:00Z');
    const { page, url } = await openBoard(t, undefined, DAILY);
    const stored = readFileSync(new URL('../frozen/outbox-day-v1.json', import.meta.url), 'utf8');
    localStorage[`${PREFIX}outbox:frozen-day`] = stored.replace('https://example.com/scores', url);
    await page.reload();
    await untilTold(page.game, 'Place 1');
    expect(await opened(page.game)).to.eql(['Zoë']);
  });
});
