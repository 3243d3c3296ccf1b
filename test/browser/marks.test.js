import {
  buttonOf,
  dialogOf,
  expect,
  keys,
  messageOf,
  openGame,
  playAll,
  press,
  SHORT_GAME,
  winOf,
} from '../support/api.js';
import { expectAtRest, focusName } from '../support/positions.js';

const LINE = winOf().actions;

describe('marks', () => {
  it('are set by M and Enter, and reached from the menu after a reload', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, LINE.slice(0, 30));
    await page.game.updateComplete;
    page.game.focus();
    await keys.press('m');
    expect(focusName(page.game)).to.equal('Bookmark this position');
    await keys.press('Enter');
    expect([dialogOf(page.game), messageOf(page.game)]).to.eql([undefined, 'Bookmark A is set.']);
    while (page.game.undo());
    page.game.play('deal');

    await page.reload();
    const { game } = page;
    await press(game, 'Bookmarks', /^Bookmark A/);
    await expectAtRest(game);
    expect([game.record.actions, messageOf(game)]).to.eql([LINE.slice(0, 30), 'Back at bookmark A.']);
    await press(game, 'Bookmarks', 'Remove: Bookmark A');
    expect(buttonOf(game, /^Bookmark A/)).to.equal(undefined);
    await press(game, /^Where you left off/);
    await expectAtRest(game);
    expect(game.record.actions).to.eql(['deal']);
  });

  it('have no key where controls has no undo', async () => {
    const { game } = await openGame('controls="new hint stats settings"');
    await game.updateComplete;
    game.focus();
    await keys.press('m');
    expect(dialogOf(game)).to.equal(undefined);
  });
});
