// Saves that the script of version 1 made, and may still be making on another page of the site.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dealNumber } from '../../src/engine/index.js';
import { expect, openGame, PREFIX, setHidden, win } from '../support/headless.js';

const SAMPLE = JSON.parse(readFileSync(new URL('../frozen/save-v1.json', import.meta.url), 'utf8'));

/** Stores a save as version 1 would on a page with this deal, and returns its key. */
function storeSave(deal, changes = {}) {
  const key = `${PREFIX}game:spider:1:${deal}:0:`;
  localStorage[key] = JSON.stringify({ ...SAMPLE, ...changes });
  return key;
}

describe('a save of version 1', () => {
  it('is played on, and left as it was for its own page', async () => {
    const key = storeSave('random');
    const page = await openGame();
    page.game.redo();
    expect([(await page.reload()).game.state.moves, JSON.parse(localStorage[key])]).to.eql([151, SAMPLE]);
  });

  it('is taken up when its page gets further, and not when that page only saves its clock', async () => {
    storeSave('random');
    const page = await openGame();
    page.game.redo();
    const movesAfter = (changes) => {
      storeSave('random', { ...changes, playedAt: Date.now() + 1000 });
      setHidden(page, false);
      return page.game.state.moves;
    };
    expect([movesAfter({ ms: 999_000 }), movesAfter({ cursor: 170 })]).to.eql([151, 170]);
  });

  it('does not come back once it is given up, even after that is forgotten', async () => {
    storeSave('random');
    const page = await openGame();
    await page.game.newGame();
    expect((await page.reload()).game.state).to.include({ moves: 0, suits: 2 });
    for (let count = 0; count < 25; count++) win(page.game);
    expect((await page.reload()).game.gameList.underWay).to.eql([]);
  });

  it('of yesterday’s daily deal is resumed, and counts for its day', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: new Date('2026-03-15T09:00') });
    const seed = dealNumber('2026-03-14');
    storeSave(seed, { suits: 1, seed, day: '2026-03-14', log: '-', cursor: 1 });
    const { game } = await openGame('seed="daily"');
    expect(game.state).to.include({ seed, day: '2026-03-14', moves: 1 });
    await game.newGame();
    expect(game.gameList.underWay.map(({ day }) => day)).to.eql(['2026-03-14']);
  });

  it('from any other page is listed among the games under way', async () => {
    storeSave(7);
    const { game } = await openGame();
    game.gameList.resume(game.gameList.underWay[0]);
    expect(game.state).to.include({ suits: 2, seed: 1, moves: 150, canRedo: true });
  });
});
