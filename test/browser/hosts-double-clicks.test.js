import {
  buttonOf,
  cardPoint,
  expect,
  itNeeds,
  messageOf,
  mouse,
  pointIn,
  settle,
  sleep,
  stockOf,
  touch,
} from '../support/browser.js';
import {
  actionsOf,
  ALMOST_WON,
  dialogOf,
  expectAtRest,
  layoutOf,
  MOVE,
  openLayout,
  press,
  SIMPLE,
  tapPoint,
} from '../support/positions.js';

const TWO_MOVES = layoutOf('8H | 5S', '6S', '9H');
const FIRST = { from: 0, to: 1, count: 1 };

/** Stretches each button of a dialog or message over the table, so that the last of them lies on every card. */
function stretchButtons(game) {
  const sheet = new game.ownerDocument.defaultView.CSSStyleSheet();
  sheet.replaceSync('button { position: fixed !important; inset: 0 !important; z-index: 1 }');
  for (const name of ['spider-dialog', 'spider-message']) {
    game.shadowRoot.querySelector(name).shadowRoot.adoptedStyleSheets.push(sheet);
  }
}

describe('a double click is one intent', () => {
  it('on a card, though the card that it uncovers could move too', async () => {
    const { game } = await openLayout(TWO_MOVES);
    await mouse.doubleClick(cardPoint(game, 0));
    expect([actionsOf(game), messageOf(game)]).to.eql([[FIRST], '']);
    await expectAtRest(game);
  });

  it('but a later click in the same place is another', async () => {
    const { game } = await openLayout(TWO_MOVES);
    const point = cardPoint(game, 0);
    await mouse.click(point);
    await sleep(800);
    await mouse.click(point);
    expect(actionsOf(game)).to.eql([FIRST, { from: 0, to: 2, count: 1 }]);
  });

  it('on the stock', async () => {
    const { game } = await openLayout();
    await mouse.doubleClick(pointIn(stockOf(game), 0.5, 0.3));
    expect(actionsOf(game)).to.eql(['deal']);
    await expectAtRest(game);
  });

  it('on New Game, which still asks first', async () => {
    const { game } = await openLayout();
    game.play(MOVE);
    await mouse.doubleClick(buttonOf(game, 'New game'));
    expect([actionsOf(game), !!dialogOf(game)]).to.eql([[MOVE], true]);
  });

  it('while two quick clicks on Undo take back two moves', async () => {
    const { game } = await openLayout();
    game.play(MOVE);
    game.play('deal');
    await mouse.doubleClick(buttonOf(game, 'Undo'));
    expect(game.state.moves).to.equal(0);
  });

  it("on a dialog's button that lies over a card", async () => {
    const { game } = await openLayout();
    stretchButtons(game);
    await press(game, 'Help');
    await mouse.doubleClick(tapPoint(game));
    expect([!!dialogOf(game), game.state.moves]).to.eql([false, 0]);
  });

  it("on the menu's Restart, though the button that gives up appears under it", async () => {
    const { game } = await openLayout(SIMPLE, { width: 400 });
    stretchButtons(game);
    game.play(MOVE);
    await press(game, 'Menu');
    await mouse.doubleClick(buttonOf(game, 'Restart'));
    expect([!!dialogOf(game), game.state.moves]).to.eql([true, 1]);
  });

  for (const [name, test, tap] of [
    ['on the winning card', it, mouse.doubleClick],
    ['and so is one touch of the winning card', itNeeds('touch'), touch.tap],
  ]) {
    test(`${name}, though New Game appears under it`, async () => {
      const { game } = await openLayout(ALMOST_WON, { attributes: 'controls="new" style="--spider-duration: 0s"' });
      stretchButtons(game);
      await tap(cardPoint(game, 1));
      await settle(game);
      expect([game.state.status, !!dialogOf(game)]).to.eql(['won', true]);
    });
  }
});
