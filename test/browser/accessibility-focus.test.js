import { buttonOf, expect, focusIn, keys, mouse, until } from '../support/browser.js';
import {
  ALMOST_LOST,
  ALMOST_WON,
  cursorOf,
  dialogOf,
  focusName,
  GAME,
  layoutOf,
  openLayout,
  SIMPLE,
  tabTo,
  WINNING_MOVE,
} from '../support/positions.js';
import { firstOf, slow } from '../support/quick.js';

const body = `<input aria-label="Before">${GAME}<input aria-label="After">`;

async function openAt(name, layout = SIMPLE, width = 1280) {
  const { page, game } = await openLayout(layout, { body, width });
  await mouse.click(page.document.querySelector('input'));
  await tabTo(game, name);
  return game;
}

async function expectFocus(game, steps) {
  for (const [chords, name] of steps) {
    await keys.press(...chords.split(' '));
    expect(focusName(game), `after ${chords}`).to.match(name);
  }
}

describe('the focus', () => {
  it('goes through the toolbar, one column, the stock and the action bar, each with a ring, and on to the page', async () => {
    const game = await openAt('Before', SIMPLE, 400);
    const top = ['Menu', '1 suit', '2 suits', '4 suits', 'Pause'];
    const foot = ['New game', 'Undo', 'Redo', 'Hint', 'Coach'];
    for (const name of [...top, 'Column 1', 'Deal a row', 'Teach me', ...foot, 'After']) {
      await expectFocus(game, [['Tab', new RegExp(`^${name}`)]]);
      const { outlineStyle } = getComputedStyle(cursorOf(game)?.option ?? focusIn(game.ownerDocument));
      expect(outlineStyle, name).not.to.equal('none');
    }
  });

  it('goes to a dialog that a button of the page opens, and back to that button', async () => {
    const { page, game } = await openLayout(SIMPLE, { body: `<button>Rules</button>${GAME}` });
    const button = page.document.querySelector('button');
    button.addEventListener('click', () => game.command('help'));
    await mouse.click(button);
    await until(() => page.document.activeElement === game);
    await keys.press('Escape');
    await until(() => !dialogOf(game) && page.document.activeElement === button);
  });

  it('stays on its column as cards come and go, and comes back to it', async () => {
    const game = await openAt('Column', layoutOf('5S', '6S', 'KH 9H'));
    await expectFocus(game, [
      ['Enter ArrowRight Enter', /^Column 2$/],
      ['ArrowLeft', /^Column 1$/],
      ['u', /^Column 1$/],
      ['End d', /^Column 3$/],
      ['Tab Tab Shift+Tab Shift+Tab', /^Column 3/],
    ]);
    await game.newGame({ layout: ALMOST_WON });
    await game.updateComplete;
    expect(cursorOf(game).card, 'its column is gone').to.equal('AS');
  });

  it('stays on a button that has nothing more to do', async () => {
    const game = await openAt('Undo');
    await expectFocus(game, [['d Enter Enter', /^Undo$/]]);
    expect(game.state.moves).to.equal(0);
  });

  /** Opens a dialog from the menu. */
  async function chooseInMenu(game, name) {
    await keys.press('Enter');
    await tabTo(game, name);
    await expectFocus(game, [['Enter', new RegExp(`^dialog ${name}$`)]]);
  }

  it('goes into the coach’s panel, and from there to the cards', async () => {
    const game = await openAt('Coach');
    await keys.press('Enter');
    await expectFocus(game, [
      ['Tab', /^Close the coach$/],
      ['Enter', /^Column 1/],
    ]);
  });

  for (const name of firstOf(['Choose a deal', 'Statistics', 'Settings', 'Help'])) {
    it(`goes into ${name}, and back to the menu's button`, async () => {
      const game = await openAt('Menu');
      await chooseInMenu(game, name);
      await expectFocus(game, [
        ['Tab', /^Close$/],
        ['Enter', /^Menu$/],
      ]);
    });
  }

  it('goes through the menu, and back to its button', async () => {
    const game = await openAt('Menu', SIMPLE, 400);
    await expectFocus(game, [
      ['Enter Tab Tab', /^Choose a deal$/],
      ['Escape', /^Menu$/],
      ['Enter Tab Tab Enter', /^dialog Choose a deal$/],
      ['Escape', /^Menu$/],
      ['Enter Tab Enter', /^Menu$/],
    ]);
    expect(buttonOf(game, 'Menu').ariaExpanded).to.equal('false');
  });

  it('passes from one dialog to the next, and never behind them', async () => {
    const game = await openAt('Menu');
    await keys.press('d');
    await chooseInMenu(game, 'Choose a deal');
    await tabTo(game, 'Random deal');
    await expectFocus(game, [
      ['Enter', /^dialog Give up/],
      ['Tab Shift+Tab', /^Coach/],
      ['Tab Tab Tab Tab', /^After$/],
      ['Shift+Tab Enter', /^Menu$/],
    ]);
  });

  it('stays in a dialog whose buttons change, and on a setting that changes', async () => {
    const game = await openAt('Menu');
    await chooseInMenu(game, 'Statistics');
    await tabTo(game, 'Reset');
    await keys.press('Enter');
    expect(dialogOf(game).contains(focusIn(game.ownerDocument))).to.equal(true);
    await keys.press('Escape');
    await chooseInMenu(game, 'Settings');
    await expectFocus(game, [
      ['Tab Tab Tab', /^Felt$/],
      ['ArrowRight', /^Light$/],
    ]);
  });

  it("reaches a message's offers, and returns to the table when they go", async () => {
    const game = await openAt('Column', ALMOST_LOST);
    await expectFocus(game, [
      ['d Tab Tab', /^Take me back$/],
      ['Tab', /^Close$/],
      ['Enter', /^Column 1/],
    ]);
  });

  slow(it)('is left in the page by a win that happens elsewhere', async () => {
    const game = await openAt('After', ALMOST_WON);
    game.play(WINNING_MOVE);
    await until(() => dialogOf(game));
    expect(focusName(game)).to.equal('After');
  });
});
