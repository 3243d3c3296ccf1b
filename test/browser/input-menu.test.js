import {
  buttonOf,
  cardPoint,
  expect,
  itNeeds,
  keys,
  mouse,
  pointIn,
  settle,
  stockOf,
  touch,
} from '../support/browser.js';
import { actionsOf, dialogOf, focusName, MOVE, openLayout, press, SIMPLE, tabTo } from '../support/positions.js';

const isMenuOpen = (game) => buttonOf(game, 'Menu').ariaExpanded === 'true';

describe('the open menu', () => {
  for (const [name, test, pointer] of [
    ['a click', it, mouse],
    ['a tap', itNeeds('touch'), touch],
  ]) {
    test(`only closes at ${name} on a card, the stock or Undo`, async () => {
      const { game } = await openLayout(SIMPLE, { width: 375, height: 667 });
      game.play(MOVE);
      for (const target of [() => cardPoint(game, 5), () => stockOf(game), () => buttonOf(game, 'Undo')]) {
        await press(game, 'Menu');
        await pointer.click(target());
        await settle(game);
        expect([isMenuOpen(game), actionsOf(game)]).to.eql([false, [MOVE]]);
      }
      await pointer.click(stockOf(game));
      expect(actionsOf(game)).to.eql([MOVE, 'deal']);
    });
  }

  for (const [name, open] of Object.entries({
    keyboard: (game) => (game.focus(), tabTo(game, 'Menu', 'Shift+Tab').then(() => keys.press('Enter'))),
    mouse: (game) => press(game, 'Menu'),
  })) {
    it(`takes the arrow keys, Home and End when it was opened by ${name}`, async () => {
      const { game } = await openLayout();
      await open(game);
      const names = [];
      for (const key of ['ArrowDown', 'ArrowDown', 'End', 'ArrowDown', 'ArrowUp', 'Home', 'Escape']) {
        await keys.press(key);
        names.push(focusName(game));
      }
      expect(names).to.eql(['New game', 'Choose a deal', 'Help', 'New game', 'Help', 'New game', 'Menu']);
    });
  }
});

it('a dialog closes at a press that starts outside it, and not at one that only ends there', async () => {
  const { game } = await openLayout();
  await press(game, 'Help');
  const outside = pointIn(dialogOf(game), -0.1);
  await mouse.drag(dialogOf(game).querySelector('h2'), outside);
  await settle(game);
  expect(!!dialogOf(game)).to.equal(true);
  await mouse.click(pointIn(dialogOf(game), 1.1));
  await settle(game);
  expect(!!dialogOf(game)).to.equal(false);
});
