import {
  buttonOf,
  cardPoint,
  expect,
  focusIn,
  itNeeds,
  keys,
  mouse,
  openPage,
  partsOf,
  pointIn,
  ready,
  stockOf,
  touch,
  until,
} from '../support/browser.js';
import { actionsOf, cursorOf, feltPoint, GAME, openLayout, press, SIMPLE } from '../support/positions.js';

const WITH_FIELD = { body: '<input><spider-solitaire style="height: 600px"></spider-solitaire>' };

/** A frame has the keyboard only once something in it has been pressed. */
async function openActive(body = '') {
  const page = await openPage({ body: `<p>Text</p>${body}` });
  await mouse.click(page.document.querySelector('p'));
  return page;
}

describe('taking the focus', () => {
  for (const [name, pointer, test] of [
    ['mouse', mouse, it],
    ['finger', touch, itNeeds('touch')],
  ]) {
    test(`a press of the ${name} anywhere on the game takes it from a text field`, async () => {
      const { page, game } = await openLayout(SIMPLE, WITH_FIELD);
      const field = page.document.querySelector('input');
      for (const place of [
        () => feltPoint(game),
        () => cardPoint(game, 4),
        () => stockOf(game),
        () => partsOf(game, 'toolbar')[0],
        () => buttonOf(game, 'Redo'),
        () => pointIn(game, 0.5, 0.995),
      ]) {
        await mouse.click(field);
        await pointer.click(place());
        const { hints } = game.record;
        await keys.press('h');
        expect([game.record.hints, field.value], String(place)).to.eql([hints + 1, '']);
      }
    });
  }

  it('autofocus gives it the keys', async () => {
    const page = await openActive();
    page.document.body.insertAdjacentHTML('beforeend', '<spider-solitaire autofocus></spider-solitaire>');
    await ready(page.game);
    await keys.press('Space');
    expect([actionsOf(page.game), cursorOf(page.game).column]).to.eql([['deal'], 0]);
  });

  it('autofocus works in the markup of a page, for the first game that has it', async () => {
    const page = await openPage({ body: GAME + '<spider-solitaire autofocus></spider-solitaire>'.repeat(2) });
    expect(page.games.indexOf(page.document.activeElement)).to.equal(1);
  });

  it('autofocus leaves a visitor who is typing alone', async () => {
    const page = await openActive('<input>');
    await mouse.click(page.document.querySelector('input'));
    page.document.body.insertAdjacentHTML('beforeend', '<spider-solitaire autofocus></spider-solitaire>');
    await ready(page.game);
    expect(page.document.activeElement.localName).to.equal('input');
  });

  it('focus() works at once after connection, and blur() gives the keys back', async () => {
    const page = await openActive();
    page.document.body.appendChild(page.document.createElement('spider-solitaire')).focus();
    await ready(page.game);
    await keys.press('d');
    page.game.blur();
    await keys.press('d');
    expect(actionsOf(page.game)).to.eql(['deal']);
  });

  it('focus() scrolls the game into view, unless told not to', async () => {
    const page = await openActive(`<div style="height: 2000px"></div>${GAME}`);
    page.game.focus({ preventScroll: true });
    expect([cursorOf(page.game).column, page.window.scrollY]).to.eql([0, 0]);
    await mouse.click(page.document.querySelector('p'));
    page.game.focus();
    expect(await until(() => page.window.scrollY)).to.be.above(1000);
  });

  it('focus() goes to an open dialog', async () => {
    const { page, game } = await openLayout(SIMPLE, WITH_FIELD);
    await press(game, 'Help');
    await mouse.click(page.document.querySelector('input'));
    game.focus();
    expect(focusIn(page.document).localName).to.equal('dialog');
  });

  for (const [after, focus] of [
    ['a press', () => undefined],
    ["a page's button has called focus()", (game) => game.focus()],
  ]) {
    it(`the first key after ${after} shows the cursor`, async () => {
      const { game } = await openLayout();
      await mouse.click(feltPoint(game));
      focus(game);
      await keys.press('ArrowUp');
      expect(getComputedStyle(cursorOf(game).option).outlineStyle).to.equal('solid');
    });
  }

  it('the menu closes when the visitor turns to the rest of the page', async () => {
    const { page, game } = await openLayout(SIMPLE, { ...WITH_FIELD, width: 400 });
    await press(game, 'Menu');
    await mouse.click(page.document.querySelector('input'));
    expect(buttonOf(game, 'Menu').ariaExpanded).to.equal('false');
  });
});
