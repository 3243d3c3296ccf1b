import {
  cardPoint,
  cardsOf,
  deepAll,
  dragActions,
  expect,
  itNeeds,
  keys,
  mouse,
  movePoints,
  openPage,
  pointIn,
  servePage,
  tapCard,
  touch,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  cursorOf,
  expectAtRest,
  expectUnder,
  feltPoint,
  GAME,
  hold,
  MOVE,
  openLayout,
  setUp,
  shifted,
  SIMPLE,
  TAPPED,
} from '../support/positions.js';
import { firstOf } from '../support/quick.js';

const SHORT_GAME = '<spider-solitaire style="height: 450px"></spider-solitaire>';
const SPACE = '<div style="height: 1500px; width: 3000px"></div>';
const inDiv = (style, inside = GAME) => `<div style="${style}">${inside}</div>`;

async function expectPlayable(game, pointer = mouse) {
  const held = await hold(game, MOVE, pointer);
  const further = shifted(held.to, 10, 70);
  await pointer.move(further);
  await expectUnder(held, further);
  await pointer.up();
  expect(actionsOf(game)).to.eql([MOVE]);
  await expectAtRest(game);
  game.undo();
  await tapCard(game, 0, -2, { pointer });
  expect(actionsOf(game)).to.eql([TAPPED]);
}

/** WebKit leaves CSS zoom out of the rectangles that these tests aim by, so there the mouse makes up for it. */
function mouseFor(game) {
  const zoom = Number(game.parentElement.style.zoom || 1);
  if (zoom === 1 || Math.abs(game.getBoundingClientRect().width - game.offsetWidth) > 2) return mouse;
  const zoomed = ({ x, y }) => ({ x: x * zoom, y: y * zoom });
  return {
    up: mouse.up,
    move: (point) => mouse.move(zoomed(point)),
    click: (point) => mouse.click(zoomed(point)),
    drag: (from, to, options) => mouse.drag(zoomed(from), zoomed(to), options),
  };
}

async function openFramed(style) {
  const src = await servePage({ body: GAME });
  const page = await openPage({ body: `<iframe src="${src}" width="800" height="500" style="${style}"></iframe>` });
  return page.document.querySelector('iframe').contentDocument.querySelector('spider-solitaire');
}

async function openIn(body, prepare, options) {
  const page = await openPage({ body, ...options });
  prepare?.(page);
  return deepAll(page.document, 'spider-solitaire')[0];
}

const PLACES = {
  'under scale(.5)': () => openIn(inDiv('transform: scale(.5)')),
  'under an uneven scale': () => openIn(inDiv('width: 700px; transform: scale(1.5, .8); transform-origin: 0 0')),
  'under zoom: .6': () => openIn(inDiv('zoom: .6; margin: 90px')),
  'under zoom: 1.5': () => openIn(inDiv('zoom: 1.5; margin: 40px', SHORT_GAME)),
  'in a scrolled page': () =>
    openIn(SPACE + inDiv('margin-left: 500px; width: 900px') + SPACE, ({ window }) => window.scrollTo(400, 1450)),
  'in a modal dialog': () =>
    openIn(`<dialog>${SHORT_GAME}</dialog>`, ({ document }) => document.querySelector('dialog').showModal()),
  'in an iframe': () => openFramed('margin: 70px 130px'),
  'in a scaled iframe': () => openFramed('transform: scale(.7)'),
  'in another shadow root': () =>
    openIn('<div></div>', ({ document }) => {
      document.querySelector('div').attachShadow({ mode: 'open' }).innerHTML = inDiv('padding: 50px');
    }),
  'in a right-to-left page': () => openIn(GAME, undefined, { html: 'lang="ar" dir="rtl"' }),
  'in a flex row': () => openIn(inDiv('display: flex', `<p>Beside</p>${GAME}`)),
  'in a centred flex column': () => openIn(inDiv('display: flex; flex-direction: column; align-items: center')),
  'in a grid cell': () => openIn(inDiv('display: grid; grid-template: 500px / 200px 1fr', `<p></p>${GAME}`)),
  'centred in a grid': () => openIn(inDiv('display: grid; place-items: center')),
};

describe('the card stays under the pointer, and lands where it is dropped', () => {
  for (const [place, open] of firstOf(Object.entries(PLACES), 3)) {
    it(place, async () => {
      const game = await setUp(await open());
      await until(() => cardsOf(game, 0)[0].offsetWidth > 30, 'the cards to get a size');
      expect(game.offsetWidth).to.be.above(500);
      await expectPlayable(game, mouseFor(game));
    });
  }

  itNeeds('touch')('under a finger, scaled and scrolled', async () => {
    const game = await openIn(SPACE + inDiv('scale: .5') + SPACE, ({ window }) => window.scrollTo(0, 1450));
    await expectPlayable(await setUp(game), touch);
  });

  it('while the page, or a box in a shadow root, scrolls under the drag', async () => {
    const page = await openPage({ body: `<div></div>${SPACE}` });
    const root = page.document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML = inDiv('margin-top: 100px; height: 600px; overflow: auto', SHORT_GAME + SPACE);
    const game = await setUp(root.querySelector('spider-solitaire'));
    const held = await hold(game);
    for (const scroller of [page.window, root.firstChild]) {
      scroller.scrollBy(0, 30);
      await expectUnder(held, held.to);
    }
    await mouse.up();
    expect(actionsOf(game)).to.eql([MOVE]);
  });

  it('while the window is resized under the drag', async () => {
    const { page, game } = await openLayout();
    const { card, to, grip } = await hold(game);
    const { offsetWidth: before } = card;
    await page.resize(700, 500);
    await until(() => card.offsetWidth < before, 'the cards to shrink');
    const scale = card.offsetWidth / before;
    await expectUnder({ card, grip: { x: grip.x * scale, y: grip.y * scale } }, to);
    await mouse.up(cardPoint(game, 3));
    expect(actionsOf(game)).to.eql([TAPPED]);
    await expectAtRest(game);
    expect(page.errors).to.eql([]);
  });
});

describe('a game that is placed unusually', () => {
  it('lays itself out when it is shown at last, and again after being hidden', async () => {
    const { page, game } = await openLayout(SIMPLE, { body: inDiv('display: none') });
    const { style } = game.parentElement;
    for (const width of [1000, 500]) {
      style.cssText = `width: ${width}px`;
      await until(() => {
        const { left, right } = cardsOf(game, 5)[0].getBoundingClientRect();
        return left > width / 2 && right < width + 8;
      });
      await expectPlayable(game);
      style.display = 'none';
      game.undo();
      await page.resize(1280, 800);
    }
    expect(page.errors).to.eql([]);
  });

  it('keeps Escape from the dialog around it only while there is something to cancel', async () => {
    const game = await setUp(await PLACES['in a modal dialog']());
    await until(() => cardsOf(game, 0)[0].offsetWidth > 30, 'the cards to get a size');
    await hold(game);
    await keys.press('Escape');
    await mouse.up();
    expect([game.parentElement.open, game.state.moves]).to.eql([true, 0]);
    await keys.press('Escape');
    await until(() => !game.parentElement.open);
  });

  it('moves the cursor the way that the arrow points in a right-to-left page', async () => {
    const game = await setUp(await PLACES['in a right-to-left page']());
    await mouse.click(feltPoint(game));
    game.focus();
    const { x } = pointIn(cursorOf(game).option);
    await keys.press('ArrowRight');
    expect([cursorOf(game).column, pointIn(cursorOf(game).option).x > x]).to.eql([1, true]);
  });

  it('gets its cards back when they are let go outside its iframe', async () => {
    const game = await setUp(await openFramed('margin: 0'));
    await mouse.drag(movePoints(game, MOVE)[0], { x: 1100, y: 700 }, { steps: 6 });
    await expectAtRest(game);
    await dragActions(game, [MOVE]);
  });

  it("gets its cards back when they are let go over the page's own iframe", async () => {
    const { page, game } = await openLayout(SIMPLE, { body: `${SHORT_GAME}<iframe width="900"></iframe>` });
    await mouse.drag(movePoints(game, MOVE)[0], page.document.querySelector('iframe'), { steps: 6 });
    await expectAtRest(game);
    await dragActions(game, [MOVE]);
  });
});
