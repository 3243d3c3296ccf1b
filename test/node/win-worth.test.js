import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { localTopTen } from '../../src/features/leaderboard/entries.js';
import { fullTotals } from '../../src/features/statistics/full-totals.js';
import { featsOf } from '../../src/features/win/win-feats.js';
import { wonDays } from '../../src/core/storage/results/daily-results.js';
import { expect, openGame, recordOf, SHORT_GAME, win, winOf } from '../support/headless.js';
import { manyResults, statisticsFile } from '../support/results.js';

const sample = (name) => JSON.parse(readFileSync(new URL(`../frozen/${name}.json`, import.meta.url), 'utf8'));

describe('a win after a verdict of the solver', () => {
  it('is a win, but no best, first try or row of the leaderboard, also after a reload and an export', async () => {
    const page = await openGame();
    win(page.game, { assisted: true });
    const { game } = await page.reload();
    const worth = { played: 1, won: 1, streak: 1, firstTries: 0, bestScore: 0, bestSeconds: null };
    expect(game.stats).to.include(worth);
    expect(fullTotals(game.profile.results)).to.include({ winRate: 1, bestScore: null, fewestMoves: null });
    expect(localTopTen(game.profile.results, { variant: 'spiderette', suits: 1 })).to.eql([]);
    const other = (await openGame('storage="other"')).game;
    other.importStats(game.exportStats());
    expect(other.stats).to.include(worth);
  });

  it('is praised for its streak alone, and takes no best from a later win', async () => {
    const { game } = await openGame();
    const praise = () => featsOf(game.session.game, game.profile.results, []).map(([key]) => key);
    win(game, {}, winOf('spiderette', 2));
    win(game, { assisted: true, seconds: 0 });
    expect(praise()).to.eql(['winsInARow']);
    win(game, { seconds: 900 });
    expect(praise()).to.eql(['newBest']);
  });

  it('marks its day in the calendar', async () => {
    const { game } = await openGame();
    game.importStats(statisticsFile(manyResults(1, { day: '2026-03-14', unranked: true })));
    expect([...wonDays(game.profile.results).onTime]).to.eql(['2026-03-14']);
  });
});

describe('Show me', () => {
  it('takes the win only by making the last move', async () => {
    const page = await openGame();
    const { actions } = winOf();
    page.game.load(recordOf(winOf(), { left: 2, assisted: true }));
    for (const action of actions.slice(-2)) page.game.session.playShown(action);
    const { game } = await page.reload();
    expect([game.state.status, game.session.game.isShown, game.stats.won]).to.eql(['won', true, 0]);
    game.load(recordOf(winOf(), { left: 2, assisted: true, id: 'taken over' }));
    game.session.playShown(actions.at(-2));
    game.play(actions.at(-1));
    expect(game.stats.won).to.equal(1);
  });
});

describe('stored results', () => {
  it('keep their totals, so an assisted win of an earlier release stays uncounted', async () => {
    const { game } = await openGame();
    game.importStats(sample('statistics-file-v1'));
    expect(game.profile.results.map(({ outcome }) => outcome)).to.include('assisted');
    expect(game.stats).to.include({ played: 5, won: 2, bestScore: 2789, streak: 2 });
  });

  it('open with an unranked win, and one by Show me', async () => {
    Object.assign(localStorage, sample('helped-wins-v2'));
    const { game } = await openGame(SHORT_GAME);
    expect(game.stats).to.include({ played: 2, won: 1, bestSeconds: null });
    expect([game.state.status, game.session.game.isShown]).to.eql(['won', true]);
  });
});
