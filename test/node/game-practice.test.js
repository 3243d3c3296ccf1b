import { describe, it } from 'node:test';
import { noteWinShown } from '../../src/features/coach/shown-wins.js';
import { expect, openGame, playAll, recordEvents, recordOf, SHORT_GAME, win, winOf } from '../support/headless.js';

const { actions } = winOf();
const practise = (game, left = 5) => game.core.dealRequests.playOn(recordOf(winOf(), { left }));

describe('a practice game', () => {
  it('is in no statistic and no list, whether it is left, restarted or won', async () => {
    const { game } = await openGame();
    win(game);
    const [stats, events] = [game.stats, recordEvents(game)];
    for (const leave of ['newGame', 'restart']) {
      practise(game);
      game.play(actions.at(-5));
      game.core.dealRequests[leave]();
      expect([game.core.dialogs.current, game.state.moves]).to.eql([undefined, 0]);
    }
    practise(game);
    playAll(game, actions.slice(-5));
    expect([game.stats, game.underWay, events.of('spider-abandon')]).to.eql([stats, [], []]);
    expect([game.state.assisted, game.profile.finishedGames.length]).to.eql([true, 1]);
  });

  it('keeps the game under way, which its deal still leads to', async () => {
    const { game } = await openGame(SHORT_GAME);
    playAll(game, actions.slice(0, 3));
    const { id } = game.record;
    practise(game);
    expect([game.core.dialogs.current, game.state.moves]).to.eql([undefined, actions.length - 5]);
    game.core.dealRequests.choose(game.pageDeals.own());
    expect(game.record.id).to.equal(id);
  });

  it('is still practice after a reload', async () => {
    const page = await openGame();
    practise(page.game);
    await page.reload();
    playAll(page.game, actions.slice(-5));
    expect(page.game.profile.results).to.eql([]);
  });
});

describe('a deal whose win the solver has shown', () => {
  const link = { address: 'http://127.0.0.1/?spider-deal=spiderette.1.1' };

  it('is assisted when a link opens it, and the game that was given up stays as it was', async () => {
    const { game } = await openGame('variant=spiderette');
    await game.newGame({ seed: 1 });
    game.play(actions[0]);
    await game.newGame();
    noteWinShown(game.core, game.profile.finishedGames[0]);
    expect((await openGame('', link)).game.state).to.include({ seed: 1, assisted: true });
    expect(game.profile.finishedGames[0].assisted).to.equal(false);
  });

  it('is assisted in an attempt that was already under way', async () => {
    const { game } = await openGame(SHORT_GAME);
    game.play(actions[0]);
    await game.newGame();
    noteWinShown(game.core, winOf());
    game.gameList.resume(game.underWay[0]);
    expect(game.state).to.include({ moves: 1, assisted: true });
  });
});
