import {
  atDate,
  change,
  deepAll,
  dialogOf,
  dialogText,
  expect,
  itNeeds,
  LAST_MOVE,
  NEARLY_WON,
  openGame,
  playAll,
  PREFIX,
  press,
  recordOf,
  setDate,
  setTimeZone,
  SHORT_GAME,
  until,
  win,
  winOf,
} from '../support/api.js';

const NOTHING = { played: 0, won: 0, bestScore: 0, bestSeconds: null, streak: 0, bestStreak: 0 };

describe('the statistics', () => {
  it('count a game once it has an action, overall and by suit count', async () => {
    const { game } = await openGame('suits="4"');
    game.hint();
    game.restart();
    expect(game.stats).to.eql({ ...NOTHING, bySuits: { 1: NOTHING, 2: NOTHING, 4: NOTHING } });
    game.play('deal');
    win(game);
    win(game, { seconds: 150 }, winOf('spiderette', 2));
    const { bySuits, ...all } = game.stats;
    expect(all).to.eql({ played: 3, won: 2, bestScore: 2776, bestSeconds: 150, streak: 2, bestStreak: 2 });
    expect(bySuits[1]).to.eql({ played: 1, won: 1, bestScore: 2733, bestSeconds: 300, streak: 1, bestStreak: 1 });
    expect(bySuits[4]).to.eql({ ...NOTHING, played: 1 });
  });

  it('never count twice through undo, reload, restart or load', async () => {
    const page = await openGame(SHORT_GAME);
    const { actions } = winOf();
    playAll(page.game, actions.slice(0, -1));
    const nearly = page.game.record;
    while (page.game.undo());
    await page.reload();
    while (page.game.redo());
    playAll(page.game, actions.slice(-1));
    const { stats, record } = page.game;
    expect(stats).to.include({ played: 1, won: 1, streak: 1 });
    await page.reload();
    page.game.restart();
    page.game.load(record);
    page.game.load(recordOf());
    page.game.load(nearly);
    page.game.restart();
    page.game.load({ ...nearly, seconds: 0 });
    playAll(page.game, actions.slice(-1));
    expect(page.game.stats).to.eql(stats);
  });

  it('lose the streak only by restarting, or dealing over, an unfinished game with an action', async () => {
    const page = await openGame('seed="7"');
    const streakAfter = async (act) => {
      win(page.game);
      page.game.restart();
      page.game.play('deal');
      await act(page.game);
      return page.game.stats.streak;
    };
    expect(await streakAfter(() => page.reload())).to.equal(1);
    expect(await streakAfter((game) => change(game, { seed: 8 }))).to.equal(2);
    expect(await streakAfter((game) => win(game, { assisted: true }))).to.equal(3);
    expect(await streakAfter((game) => game.restart())).to.equal(0);
    expect(await streakAfter((game) => game.undo() && game.newGame())).to.equal(0);
    expect(page.game.stats.bestStreak).to.equal(4);
  });

  it('ignore custom layouts, and belong to the storage name', async () => {
    const { game } = await openGame();
    win(game);
    const { stats } = game;
    await game.newGame({ layout: NEARLY_WON });
    game.play(LAST_MOVE);
    game.restart();
    expect(game.stats).to.eql(stats);
    await change(game, { storage: 'other' });
    expect(game.stats).to.include(NOTHING);
  });

  it('keep the wins of two tabs, even when one writes over the other', async () => {
    const [one, two] = [await openGame(SHORT_GAME), await openGame(SHORT_GAME)];
    playAll(one.game, winOf().actions);
    const withoutSecond = localStorage[`${PREFIX}stats`];
    playAll(two.game, winOf().actions);
    one.window.localStorage[`${PREFIX}stats`] = withoutSecond;
    await until(() => localStorage[`${PREFIX}stats`] !== withoutSecond, 'the lost win to be put back');
    await one.reload();
    expect(one.game.stats).to.include({ played: 2, won: 2 });
  });

  it('count two attempts when two tabs begin the same saved deal', async () => {
    const tabs = [await openGame(), await openGame()];
    for (const { game } of tabs) game.play('deal');
    expect([tabs[0].game.state.seed, tabs[0].game.stats.played]).to.eql([tabs[1].game.state.seed, 2]);
  });
});

describe('the daily deal', () => {
  const DAILY = 'seed="daily" variant="spiderette"';

  async function numberOf(day) {
    return (await openGame(`seed="${day}" storage="none"`)).game.state.seed;
  }

  /** Wins without assistance, by the line that a second element finds. */
  async function winDaily({ game, document }) {
    const helper = Object.assign(document.createElement('spider-solitaire'), { storage: 'none' });
    helper.load(game.record);
    playAll(game, (await helper.solve({ timeMs: 40_000 })).actions);
  }

  async function calendarOf(page) {
    page.bringToFront();
    await press(page.game, 'Choose a deal');
    const days = deepAll(dialogOf(page.game), '[role=img]').map(({ ariaLabel }) => ariaLabel);
    return [...days, /Daily streak: \d+/.exec(dialogText(page.game))[0]];
  }

  it('stays on the table at midnight, and its win marks the day that it was dealt', async () => {
    const [saturday, sunday] = [await numberOf('2026-03-14'), await numberOf('2026-03-15')];
    const page = await openGame(DAILY, atDate('2026-03-14T23:59'));
    const { game } = page;
    game.play('deal');
    game.undo();
    setDate(page, '2026-03-15T00:01');
    await change(game, { seed: 'DAILY', theme: 'dark' });
    game.restart();
    expect(game.state.seed).to.equal(saturday);
    await winDaily(page);
    expect(await calendarOf(page)).to.eql(['March 14, 2026, won', 'Daily streak: 1']);
    await press(game, /Today/);
    expect(game.state.seed).to.equal(sunday);
    await winDaily(page);
    expect(await calendarOf(page)).to.eql(['March 14, 2026, won', 'March 15, 2026, won', 'Daily streak: 2']);
    setDate(page, '2026-03-17T09:00');
    expect((await calendarOf(page)).at(-1)).to.equal('Daily streak: 0');
  });

  it('is read again on connection', async () => {
    const sunday = await numberOf('2026-03-15');
    const page = await openGame(DAILY, atDate('2026-03-14T23:59'));
    const { game } = page;
    game.remove();
    await until(() => setDate(page, '2026-03-15T00:01'));
    await page.document.body.appendChild(game).updateComplete;
    expect(game.state.seed).to.equal(sunday);
  });

  itNeeds('timeZone')('follows the local date, and keeps its streak after a flight west', async () => {
    const [saturday, sunday] = [await numberOf('2026-03-14'), await numberOf('2026-03-15')];
    await setTimeZone('Asia/Tokyo');
    const east = await openGame(DAILY, atDate('2026-03-14T20:00Z'));
    expect(east.game.state.seed).to.equal(sunday);
    await winDaily(east);
    await setTimeZone('America/Los_Angeles');
    const west = await openGame(DAILY, atDate('2026-03-14T21:00Z'));
    expect([west.game.state.seed, east.game.state.seed]).to.eql([saturday, sunday]);
    expect(await calendarOf(west)).to.eql(['March 15, 2026, won', 'Daily streak: 1']);
  });
});
