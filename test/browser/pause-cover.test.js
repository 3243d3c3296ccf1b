import {
  buttonOf,
  cardPoint,
  deepAll,
  expect,
  keys,
  messageOf,
  mouse,
  pointIn,
  settle,
  stockOf,
} from '../support/browser.js';
import { actionsOf, cursorOf, focusName, openLayout, press, speechOf, tabTo, tapPoint } from '../support/positions.js';

const shownFaces = (game) =>
  deepAll(game, '[data-card]').filter((card) => card.checkVisibility({ visibilityProperty: true }));

describe('a pause', () => {
  it("of the player's hides the cards and the hint, until Resume", async () => {
    const { game } = await openLayout();
    const [card, stock] = [tapPoint(game), pointIn(stockOf(game))];
    await press(game, 'Hint');
    await press(game, 'Pause');
    expect([shownFaces(game), messageOf(game), speechOf(game)]).to.eql([[], '', 'Paused']);
    for (const target of [card, stock, buttonOf(game, '4 suits'), buttonOf(game, 'Menu')]) await mouse.click(target);
    await keys.press('d', 'ArrowRight', 'h');
    expect([actionsOf(game), buttonOf(game, 'Help'), game.state.paused]).to.eql([[], undefined, true]);
    await press(game, 'Resume');
    expect([game.state.paused, shownFaces(game).length > 0]).to.eql([false, true]);
  });

  it('can be begun and ended from the keyboard, which gets the cursor back', async () => {
    const { game } = await openLayout();
    game.focus();
    await tabTo(game, 'Pause', 'Shift+Tab');
    await keys.press('Enter');
    await tabTo(game, 'Resume');
    await keys.press('Enter');
    expect([game.state.paused, cursorOf(game).column]).to.eql([false, 0]);
    game.command('pause');
    await settle(game);
    expect(focusName(game)).to.equal('Spider Solitaire');
    await keys.press('Space');
    expect([game.state.paused, actionsOf(game)]).to.eql([false, []]);
  });

  it('that the host ends lets it focus the table at once', async () => {
    const { game } = await openLayout(undefined, { attributes: 'paused' });
    game.paused = false;
    game.focus();
    await settle(game);
    expect(cursorOf(game).column).to.equal(0);
  });

  it("of the host's ends a drag, and is not the player's to end", async () => {
    const { game } = await openLayout();
    await mouse.drag(tapPoint(game), cardPoint(game, 1), { drop: false });
    game.paused = true;
    await settle(game);
    await mouse.up();
    await press(game, 'Pause');
    await keys.press('Escape', 'd');
    expect([shownFaces(game), buttonOf(game, 'Resume'), actionsOf(game), game.state.paused]).to.eql([
      [],
      undefined,
      [],
      true,
    ]);
  });
});
