import { deepAll, expect, loadCases, openGame, settle } from '../support/browser.js';
import { expectAtRest } from '../support/positions.js';

describe('a long session', () => {
  function countNodes(game) {
    let count = 0;
    for (const { shadowRoot } of [game, ...deepAll(game, '*')]) {
      const walker = shadowRoot && document.createTreeWalker(shadowRoot);
      while (walker?.nextNode()) count++;
    }
    return count;
  }

  it('of 5,000 moves, each of them drawn, leaves the node count flat', async function () {
    this.timeout(600_000);
    const { seed, actions } = (await loadCases('wins')).find(({ variant }) => variant === 'spiderette');
    const { game } = await openGame(`variant="spiderette" suits="4" seed="${seed}" storage="none"`);
    const line = actions.slice(0, -1);
    const counts = [];
    for (let moves = 0; moves < 5000; moves += 2 * line.length) {
      for (const step of [...line.map((action) => () => game.play(action).ok), ...line.map(() => () => game.undo())]) {
        expect(step()).to.equal(true);
        await game.updateComplete;
      }
      await settle(game);
      await expectAtRest(game);
      counts.push(countNodes(game));
    }
    expect(counts).to.eql(counts.map(() => counts[0]));
  });
});
