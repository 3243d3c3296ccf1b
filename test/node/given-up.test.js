import { describe, it } from 'node:test';
import { offerGivenUpGames } from '../../src/features/deal-picker/given-up.js';
import { expect, openGame, playAll, SHORT_GAME, winOf } from '../support/headless.js';

const LINE = winOf().actions.slice(0, 5);

async function openUnderWay() {
  const page = await openGame(SHORT_GAME);
  offerGivenUpGames(page.game.core);
  playAll(page.game, LINE);
  return page;
}

function offerIn({ core: { dialogs } }) {
  dialogs.open({ title: 'deals' });
  return dialogs.remark?.offer;
}

describe('a game that was given up', () => {
  for (const [how, giveUp] of Object.entries({
    'by Restart': (game) => game.restart(),
    'from the list': async (game) => {
      await game.newGame({ seed: 7 });
      game.gameList.giveUp(game.underWay[0]);
    },
  })) {
    it(`${how} comes back with its marks, and is no loss`, async () => {
      const page = await openUnderWay();
      const { id } = page.game.record;
      page.game.core.features.get('marks').add();
      await giveUp(page.game);
      expect(page.game.profile.results.map(({ outcome }) => outcome)).to.eql(['abandoned']);
      offerIn(page.game).take();
      const { game } = await page.reload();
      expect(game.record).to.deep.include({ id, actions: LINE });
      expect(game.profile.results.map(({ outcome }) => outcome)).to.eql(['open']);
      expect(game.core.features.get('marks').all).to.have.length(1);
    });
  }

  it('stays given up once the player plays on', async () => {
    const { game } = await openUnderWay();
    game.restart();
    game.play('deal');
    expect(offerIn(game)).to.equal(undefined);
  });
});
