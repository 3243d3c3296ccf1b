// What a reader or their page sets: the font size, the colour scheme, a pinch and paper.
import {
  afterTest,
  buttonOf,
  cardPoint,
  cdp,
  deepAll,
  emulateMedia,
  expect,
  itNeeds,
  messageOf,
  openGame,
  partsOf,
  settle,
  touch,
  until,
} from '../support/browser.js';
import { longColumnLayout } from '../support/long-column.js';
import { actionsOf, dialogOf, openLayout, press, shifted, SIMPLE } from '../support/positions.js';

const box = (element) => element.getBoundingClientRect();
const FILLING = '<style>body { margin: 0 } spider-solitaire { height: 100vh }</style>';

const isInside = (inner, outer) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

describe("the browser's font size", () => {
  async function sizesAt(standard, { width, height, css = '' }) {
    afterTest(() => cdp('Page.setFontSizes', { fontSizes: { standard: 16 } }));
    await cdp('Page.setFontSizes', { fontSizes: { standard } });
    const { game } = await openGame('suits="4" seed="1"', { width, height, head: `${FILLING}<style>${css}</style>` });
    await press(game, 'Help');
    const bars = partsOf(game, 'toolbar').flatMap((bar) => deepAll(bar, 'button, b'));
    for (const shown of [dialogOf(game), ...bars.filter((each) => each.checkVisibility())])
      expect(isInside(box(shown), box(game)), shown.textContent).to.equal(true);
    return [buttonOf(game, 'Menu'), dialogOf(game)].map((each) => parseFloat(getComputedStyle(each).fontSize));
  }

  for (const css of ['', 'html { font-size: 10px }', 'body { font: 30px monospace; --spider-font: monospace }']) {
    itNeeds('cdp')(`doubles the buttons and Help${css && `, under ${css}`}`, async () => {
      const size = { width: 1280, height: 900, css };
      expect([await sizesAt(16, size), await sizesAt(32, size)]).to.eql([
        [14, 14],
        [28, 28],
      ]);
    });
  }

  itNeeds('cdp')('makes them as large as a phone can hold', async () => {
    expect(await sizesAt(32, { width: 375, height: 667 })).to.eql([18.75, 18.75]);
  });
});

describe('theme="auto"', () => {
  const schemeOf = (game) => getComputedStyle(partsOf(game, 'toolbar')[0]).colorScheme.replace(/ ?only ?/, '');

  for (const [name, head, wanted] of [
    ['a dark page', '<style>html { color-scheme: dark }</style>', 'dark'],
    ['a dark part of a page', '<style>html { color-scheme: light } body { color-scheme: only dark }</style>', 'dark'],
    ['a page with a dark <meta>', '<meta name="color-scheme" content="dark">', 'dark'],
    ['a page that has both schemes', '<style>html { color-scheme: dark light }</style>', 'light'],
  ]) {
    it(`is ${wanted} on ${name}, when the system is light`, async () => {
      expect(schemeOf((await openGame('theme="auto"', { head })).game)).to.equal(wanted);
    });
  }

  itNeeds('media')('follows a dark system until the page switches to light, and back', async () => {
    await emulateMedia({ colorScheme: 'dark' });
    const { game, document } = await openGame('theme="auto"');
    expect(schemeOf(game)).to.equal('dark');
    for (const [set, wanted] of [
      ['light', 'light'],
      ['light dark', 'dark'],
    ]) {
      document.documentElement.style.colorScheme = set;
      await until(() => schemeOf(game) === wanted, `the ${wanted} theme`);
    }
  });
});

itNeeds('cdp')('a pinch on the cards magnifies the page, and moves no card', async () => {
  afterTest(() => cdp('Emulation.setPageScaleFactor', { pageScaleFactor: 1 }));
  const { game } = await openLayout(SIMPLE);
  const starts = [cardPoint(game, 0, -2), cardPoint(game, 1)];
  for (const finger of [0, 1]) await touch.down(starts[finger], finger);
  for (let step = 1; step <= 6; step++) {
    for (const finger of [0, 1]) await touch.move(shifted(starts[finger], (finger ? 30 : -10) * step), finger);
  }
  for (const finger of [0, 1]) await touch.up(finger);
  await until(() => visualViewport.scale > 1.2, 'the page to magnify');
  expect(actionsOf(game)).to.eql([]);
});

itNeeds('cdp')('on narrower paper the whole table shows, though no script runs', async () => {
  afterTest(() => cdp('Emulation.setEmulatedMedia', { media: '' }));
  const { game } = await openGame('suits="4" seed="1"');
  await settle(game);
  await cdp('Emulation.setEmulatedMedia', { media: 'print' });
  await until(() => matchMedia('print').matches, 'the print styles');
  game.style.width = '700px';
  const cards = partsOf(game, 'card').map(box);
  expect(cards.filter((card) => !isInside(card, box(game)))).to.eql([]);
  expect(Math.max(...cards.map(({ right }) => right))).to.be.above(box(game).right - 20);
});

describe('controls="none"', () => {
  for (const [width, height] of [
    [375, 667],
    [600, 380],
  ]) {
    it(`gives the cards the whole box at ${width}×${height}, and a message still covers none`, async () => {
      const { game } = await openLayout(longColumnLayout(), {
        attributes: 'controls="none"',
        head: FILLING,
        width,
        height,
      });
      const widths = () => partsOf(game, 'column').map((column) => box(column).width);
      const before = widths();
      expect(box(partsOf(game, 'board')[0]).height).to.equal(height);
      game.play({ from: 0, to: 0, count: 1 });
      await settle(game);
      expect(messageOf(game)).not.to.equal('');
      const lowest = Math.max(...partsOf(game, 'card').map((card) => box(card).bottom));
      expect(lowest).to.be.at.most(box(partsOf(game, 'message')[0].parentElement).top);
      expect(widths()).to.eql(before);
    });
  }
});
