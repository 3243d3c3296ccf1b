// Input that is not a plain mouse: a screen reader's clicks, quick fingers, and keys in a long dialog.
import {
  cardPoint,
  cardsOf,
  expect,
  itNeeds,
  keys,
  messageOf,
  mouse,
  movePoints,
  openPage,
  pointIn,
  ready,
  settle,
  sleep,
  stockOf,
  touch,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  cursorOf,
  dialogOf,
  listsOf,
  MOVE,
  openLayout,
  press,
  selectedCards,
  SIMPLE,
  TAPPED,
} from '../support/positions.js';

/** What Firefox sends for a screen reader's default action: a mouse's events, and none of a pointer. */
async function activate(game, element) {
  const { MouseEvent } = element.ownerDocument.defaultView;
  for (const type of ['mousedown', 'mouseup', 'click']) {
    element.dispatchEvent(new MouseEvent(type, { detail: 1, bubbles: true, composed: true, cancelable: true }));
  }
  await settle(game);
}

describe("a screen reader's default action in Firefox", () => {
  it('taps a card or the stock, and leaves the focus on its column', async () => {
    const { game } = await openLayout();
    game.focus();
    await activate(game, cardsOf(game, 0).at(-2));
    await activate(game, stockOf(game));
    expect([actionsOf(game), cursorOf(game).column]).to.eql([[TAPPED, 'deal'], 0]);
  });

  it('still works after a real click, and puts chosen cards down', async () => {
    const { game } = await openLayout();
    await mouse.click(cardPoint(game, 4));
    game.focus();
    await keys.press('ArrowUp', 'Enter');
    expect([selectedCards(game), listsOf(game)[0].ariaMultiSelectable]).to.eql([['5S', '4S'], 'true']);
    await activate(game, cardsOf(game, 1).at(-1));
    expect(actionsOf(game)).to.eql([MOVE]);
  });
});

describe('a finger', () => {
  itNeeds('touch')('is told why a card stays, for long enough to read it', async () => {
    const { page, game } = await openLayout();
    // The click that follows a tap must not take the message away.
    const clicked = new Promise((resolve) => page.window.addEventListener('click', resolve));
    await touch.tap(cardPoint(game, 4));
    await clicked;
    await settle(game);
    expect(messageOf(game)).to.equal('A king goes only into an empty column, and there is none.');
    await touch.tap(cardPoint(game, 2));
    await settle(game);
    expect(messageOf(game)).to.equal('It needs a card one rank higher, and no 10 is free.');
  });

  itNeeds('touch')('deals straight after it has flicked a card', async () => {
    const { game } = await openLayout(SIMPLE, { attributes: 'style="--spider-duration: 0s"' });
    for (let round = 0; round < 4; round++) {
      await touch.drag(...movePoints(game, MOVE), { steps: 6, restMs: 0 });
      await touch.tap(stockOf(game));
      await until(() => game.state.moves === 2, `the deal of round ${round}`);
      game.undo();
      game.undo();
      await sleep(400);
    }
  });

  itNeeds('touch')('deals one row for any number of quick taps, and another after a pause', async () => {
    const { game } = await openLayout();
    const point = pointIn(stockOf(game), 0.5, 0.4);
    await touch.taps(point, 4);
    expect(actionsOf(game)).to.eql(['deal']);
    await sleep(700);
    await touch.tap(point);
    await until(() => game.state.moves === 2, 'the second row');
  });
});

describe('keys', () => {
  for (const name of ['Help', 'Settings']) {
    it(`scroll ${name} when it overflows`, async () => {
      const { game } = await openLayout(SIMPLE, { width: 400, height: 320 });
      await press(game, name);
      await keys.press('ArrowDown');
      await until(() => dialogOf(game).scrollTop > 0, 'Down to scroll');
      await keys.press('PageDown');
      await until(() => dialogOf(game).scrollTop > 80, 'PageDown to scroll');
    });
  }

  it('bring the ring that autofocus leaves out', async () => {
    const page = await openPage({ body: '<p>Text</p>' });
    await mouse.click(page.document.querySelector('p'));
    await keys.press('Shift');
    page.document.body.insertAdjacentHTML('beforeend', '<spider-solitaire autofocus></spider-solitaire>');
    const game = await ready(page.game);
    const ring = () => getComputedStyle(cursorOf(game).option).outlineStyle;
    expect(ring()).to.equal('none');
    await keys.press('ArrowRight');
    await settle(game);
    expect([cursorOf(game).column, ring()]).to.eql([1, 'solid']);
  });
});
