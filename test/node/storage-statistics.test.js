import { describe, it } from 'node:test';
import { fullTotals } from '../../src/features/statistics/full-totals.js';
import {
  change,
  expect,
  LAST_MOVE,
  NEARLY_WON,
  openGame,
  playAll,
  recordOf,
  SHORT_GAME,
  win,
  winOf,
} from '../support/headless.js';
import { manyResults, statisticsFile } from '../support/results.js';

const NOTHING = { played: 0, won: 0, firstTries: 0, bestScore: 0, bestSeconds: null, streak: 0, bestStreak: 0 };

describe('the statistics', () => {
  it('have a win rate that leaves out a game under way and one that Show me played out', () => {
    const results = ['won', 'abandoned', 'assisted', 'open'].map((outcome) => ({
      outcome,
      score: 500,
      seconds: 60,
      moves: 90,
    }));
    expect(fullTotals(results)).to.include({ played: 4, won: 1, winRate: 0.5 });
  });

  it('count a game once it has an action, overall and by suit count', async () => {
    const { game } = await openGame('suits="4"');
    game.hint();
    game.restart();
    const daily = { streak: 0, bestStreak: 0 };
    expect(game.stats).to.eql({ ...NOTHING, bySuits: { 1: NOTHING, 2: NOTHING, 4: NOTHING }, daily });
    game.play('deal');
    win(game);
    win(game, { seconds: 150 }, winOf('spiderette', 2));
    const { bySuits, ...all } = game.stats;
    expect(all).to.eql({
      played: 3,
      won: 2,
      firstTries: 2,
      bestScore: 2776,
      bestSeconds: 150,
      streak: 2,
      bestStreak: 2,
      daily,
    });
    expect(bySuits[1]).to.eql({
      played: 1,
      won: 1,
      firstTries: 1,
      bestScore: 2733,
      bestSeconds: 300,
      streak: 1,
      bestStreak: 1,
    });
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
    expect(page.game.state.status).to.equal('won');
    expect(page.game.stats).to.eql(stats);
  });

  it('lose the streak only by restarting, or dealing over, an unfinished game with an action', async () => {
    const page = await openGame('seed="7"');
    const lines = ['spider', 'spiderette'].flatMap((variant) => [1, 2, 4].map((suits) => winOf(variant, suits)));
    const streakAfter = async (act) => {
      win(page.game, {}, lines.pop());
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

  it('date a win today, and count it last, after results from a clock that was far ahead', async (t) => {
    const now = Date.parse('2026-12-25T12:00Z');
    t.mock.timers.enable({ apis: ['Date'], now });
    const page = await openGame();
    page.game.profile.importResults(statisticsFile(manyResults(1, { outcome: 'abandoned', at: Date.parse('2099') })));
    const { id } = win(page.game);
    await page.reload();
    expect(page.game.profile.results.find((result) => result.id === id).at).to.be.within(now, now + 10);
    expect(page.game.stats.streak).to.equal(1);
  });

  it('keep their order when the clock is set back', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-12-25T12:00Z') });
    const { game } = await openGame();
    for (const [at, time] of ['2026-12-25T11:00Z', '2020-01-01T00:00Z'].entries()) {
      game.restart();
      game.play('deal');
      game.restart();
      t.mock.timers.setTime(Date.parse(time));
      win(game, {}, winOf('spiderette', at + 1));
      expect(game.stats.streak, time).to.equal(1);
    }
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

  it('count two attempts when two tabs each begin the deal that they were given', async () => {
    const tabs = [await openGame(), await openGame()];
    for (const { game } of tabs) game.play('deal');
    expect(tabs[0].game.stats.played).to.equal(2);
  });
});
