import { describe, it } from 'node:test';
import { isClean, localTopTen } from '../../src/features/leaderboard/entries.js';
import { fullTotals } from '../../src/features/statistics/full-totals.js';
import { featsOf } from '../../src/features/win/win-feats.js';
import {
  expect,
  LAST_MOVE,
  NEARLY_WON,
  openGame,
  openLayout,
  playAll,
  SHORT_GAME,
  win,
  winOf,
} from '../support/headless.js';
import { openBoard, until } from '../support/leaderboard-client.js';
import { manyResults, statisticsFile } from '../support/results.js';

const LINE = winOf().actions;

function praiseOf({ session: { game }, profile, core }) {
  const saves = core.storage.inUse.slot.games.ofDeal(game.origin);
  return featsOf(game, profile.results, saves).map(([key]) => key);
}

const starsOf = ({ profile }) => localTopTen(profile.results, { variant: 'spiderette', suits: 1 }).map(isClean);

describe('a first try', () => {
  it('is praised, starred and counted, also after a reload', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, LINE);
    expect(praiseOf(page.game)).to.include('cleanWin');
    const { game } = await page.reload();
    expect([game.stats.firstTries, game.stats.bySuits[1].firstTries, starsOf(game)]).to.eql([1, 1, [true]]);
  });

  it('is not a win after a restart', async () => {
    const page = await openGame(SHORT_GAME);
    page.game.play('deal');
    page.game.restart();
    playAll(page.game, LINE);
    expect(praiseOf(page.game)).to.eql(['newBest']);
    const { game } = await page.reload();
    expect([game.stats.won, game.stats.firstTries, starsOf(game)]).to.eql([1, 0, [false]]);
  });

  it('alone gets the star of the reference server', async (t) => {
    const { url, game, names } = await openBoard(t);
    win(game, { seconds: 600 });
    win(game);
    await until(async () => (await names()).length === 2);
    const { entries } = await (await fetch(url, {})).json();
    expect(entries.map((entry) => [entry.seconds >= 600, isClean(entry)])).to.eql([
      [false, false],
      [true, true],
    ]);
  });

  it('is not a win of a custom layout after a restart', async () => {
    const { game } = await openLayout({ columns: [...NEARLY_WON.columns, ''], stock: '' });
    game.play({ from: 1, to: 2, count: 1 });
    game.restart();
    game.play(LAST_MOVE);
    expect(praiseOf(game)).to.eql([]);
  });

  it('has a rate among the first attempts that have ended', async () => {
    const { game } = await openGame();
    win(game);
    win(game);
    win(game, { undos: 1 }, winOf('spiderette', 2));
    win(game, { hints: 1 }, winOf('spiderette', 4));
    win(game, { assisted: true }, winOf('spider', 1));
    await game.newGame();
    game.play('deal');
    expect(fullTotals(game.profile.results)).to.include({ won: 5, firstTries: 1, firstTryRate: 1 / 4 });
  });
});

describe('a repeated win of one deal', () => {
  it('neither lengthens a streak nor ends it', async () => {
    const { game } = await openGame();
    win(game, {}, winOf('spiderette', 2));
    win(game);
    win(game);
    expect(game.stats).to.include({ won: 3, streak: 2, bestStreak: 2 });
    expect(praiseOf(game)).to.eql([]);
    win(game, {}, winOf('spiderette', 4));
    expect(game.stats.streak).to.equal(3);
  });

  it('is known for one when the two wins come from two browsers', async () => {
    const [phone, desk] = [(await openGame('storage="phone"')).game, (await openGame('storage="desk"')).game];
    for (const game of [phone, desk]) win(game);
    desk.profile.importResults(phone.profile.exportResults());
    expect(desk.stats).to.include({ won: 2, firstTries: 1, streak: 1 });
  });

  it('keeps its totals if an earlier release stored it, and is no first try', async () => {
    const { game } = await openGame();
    game.profile.importResults(statisticsFile(manyResults(3, { seed: 1, undos: 0, hints: 0 })));
    expect(game.stats).to.include({ won: 3, streak: 3, firstTries: 0 });
  });
});
