import {
  cardsOf,
  columnsOf,
  deepAll,
  difference,
  dragActions,
  emulateMedia,
  expect,
  itNeeds,
  keys,
  messageOf,
  mouse,
  partsOf,
  screenshot,
  settle,
  setViewport,
  stockOf,
  tapCard,
  until,
} from '../support/browser.js';
import {
  ALMOST_WON,
  expectAtRest,
  feltPoint,
  hold,
  layoutOf,
  MOVE,
  openLayout,
  press,
  setUp,
  SIMPLE,
  WINNING_MOVE,
} from '../support/positions.js';

const SMALL = { width: 800, height: 500 };
const ZOOMED = { width: 640, height: 400 };

/** Pictures of the table with a message on it, and of a dialog. */
async function picturesOf(options) {
  const { page, game } = await openLayout(SIMPLE, { ...SMALL, attributes: 'storage="none"', ...options });
  game.play({ ...MOVE, to: 2 });
  await settle(game);
  const table = await screenshot(page);
  await press(game, 'Help');
  await mouse.move({ x: 1, y: 1 });
  return [table, await screenshot(page)];
}

describe('it looks the same', () => {
  let plain;
  const inherited = `text-shadow: 2px 2px red; line-height: 3; letter-spacing: 4px; text-transform: uppercase;
    word-spacing: 9px; text-indent: 30px; text-align: right; white-space: pre; font: italic bold 30px/3 serif; color: red`;
  const reset = `*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box; font: inherit;
    vertical-align: baseline; outline: 0; position: relative; min-width: 0 } body { margin: 8px }`;
  for (const [name, options] of Object.entries({
    'with a root font of 10px': { head: '<style>html { font-size: 10px }</style>' },
    'under inherited text styles': { head: `<style>body { ${inherited} }</style>` },
    'under a * reset': { head: `<style>${reset}</style>` },
    'in an ISO-8859-1 page': { charset: 'iso-8859-1' },
    'in quirks mode': { quirks: true },
  })) {
    it(name, async () => {
      plain ??= await picturesOf();
      expect(difference(...plain), 'blank pictures would be alike too').to.be.above(0.1);
      const pictures = await picturesOf(options);
      pictures.forEach((picture, at) => expect(difference(picture, plain[at]), `picture ${at}`).to.be.below(0.0002));
    });
  }
});

describe('ranks and suits are intact, and counters keep counting', () => {
  const counters = (game) => partsOf(game, 'toolbar')[0].shadowRoot.textContent.replace(/\s+/g, ' ');
  const indexes = (game, column) =>
    cardsOf(game, column).flatMap((card) => card.querySelector('[part~=index]')?.textContent.trim() ?? []);

  /** As a browser's translator does: each text node gives way to a <font>, unless it is marked translate="no". */
  function translate(game) {
    for (const element of deepAll(game, ':not(style)')) {
      if (element.closest('[translate=no]')) continue;
      for (const node of [...element.childNodes].filter(({ nodeType, data }) => nodeType === 3 && data.trim())) {
        node.replaceWith(Object.assign(game.ownerDocument.createElement('font'), { textContent: `«${node.data}»` }));
      }
    }
  }

  for (const [name, options, meddle] of [
    ['in an ISO-8859-1 page', { charset: 'iso-8859-1' }],
    ['in quirks mode', { quirks: true }],
    ['in a machine-translated page', {}, translate],
  ]) {
    it(name, async () => {
      const { page, game } = await openLayout(SIMPLE, options);
      for (const action of [MOVE, { from: 3, to: 5, count: 1 }]) {
        meddle?.(game);
        await dragActions(game, [action]);
      }
      expect([0, 1, 3, 5].map((column) => indexes(game, column).join(''))).to.eql(['2', '654', 'J', '876']);
      expect(counters(game)).to.match(/Score\W+498\W*Moves\W+2\W/);
      meddle?.(game);
      await until(() => /0:0[2-9]|0:[1-5]\d/.test(counters(game)), 'the clock to go on');
      await tapCard(game, 0, 0);
      expect([messageOf(game), page.errors]).to.eql(['A face-down card can’t be moved.', []]);
    });
  }

  it('with no emoji or symbol font, as suits and icons are drawn', async () => {
    const { game } = await openLayout(layoutOf('AS', 'AH', 'AD', 'AC', 'KS', 'TH'));
    const shapes = [0, 1, 2, 3].map((at) => cardsOf(game, at)[0].querySelector('[part~=index] path').getAttribute('d'));
    expect(new Set(shapes).size).to.equal(4);
    for (const name of ['Hint', 'Help', 'Settings', 'Statistics', 'Choose a deal']) {
      await press(game, name);
      const text = deepAll(game, ':not(style)').flatMap((element) => [
        element.textContent,
        ...['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo).content),
      ]);
      expect(text.join('').match(/[^\n -\u00ff\u2010-\u2026]/g), name).to.equal(null);
    }
  });
});

/** The share of the pixels in and around an element that differ between two pictures. */
function changeAround(element, before, after) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const crop = (picture) => {
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.putImageData(picture, 0, 0);
    const box = [left - 5, top - 5, width + 10, height + 10].map((length) => Math.round(length * devicePixelRatio));
    return context.getImageData(...box);
  };
  return difference(crop(before), crop(after));
}

describe('edges, suits, focus, selection and hints stay visible', () => {
  for (const [name, test, prepare, size] of [
    ['in forced colours', itNeeds('media'), () => emulateMedia({ forcedColors: true }), SMALL],
    ['with reduced motion', itNeeds('media'), () => emulateMedia({ reducedMotion: true }), SMALL],
    ['at 200% zoom', itNeeds('pixelRatio'), () => setViewport({ ...ZOOMED, pixelRatio: 2 }), ZOOMED],
  ]) {
    test(name, async () => {
      await prepare();
      const { page, game } = await openLayout(layoutOf('KH | 5S', '6H', '6S', '9D', ''), size);
      await mouse.click(feltPoint(game, 3));
      const [card, target] = [cardsOf(game, 0)[1], cardsOf(game, 2)[0]];
      let before = await screenshot(page);
      async function expectShown(what, act, elements, least = 0.03) {
        await act();
        await settle(game);
        const after = await screenshot(page);
        for (const element of elements) expect(changeAround(element, before, after), what).to.be.above(least);
        before = after;
      }
      const hide = (element) => () => (element.style.visibility = 'hidden');
      const plain = cardsOf(game, 3)[0];
      await expectShown('a suit', hide(plain.querySelector('[part~=index] svg')), [plain], 0.003);
      await expectShown('its face', () => [...plain.children].forEach((child) => hide(child)()), [plain], 0.003);
      await expectShown('an edge', hide(plain), [plain], 0.02);
      await expectShown('an empty column', hide(columnsOf(game)[4]), [columnsOf(game)[4]], 0.003);
      await expectShown('a hint', () => keys.press('h'), [card, target]);
      await expectShown('the end of a hint', () => keys.press('Escape'), [card, target]);
      await expectShown('the focus', () => keys.press('ArrowUp'), [card]);
      await expectShown('the selection', () => keys.press('Enter'), [card, target]);
      await expectShown('the focus on the stock', () => keys.press('Tab'), [stockOf(game)]);
      expect(page.document.documentElement.scrollWidth).to.be.at.most(size.width);
    });
  }

  itNeeds('media')('and with reduced motion nothing flies', async () => {
    await emulateMedia({ reducedMotion: true });
    const { game } = await openLayout(SIMPLE, { attributes: 'style="--spider-duration: 20s"' });
    for (const act of [
      () => hold(game, { ...MOVE, to: 2 }).then(() => mouse.up()),
      () => keys.press('h'),
      () => game.play(MOVE),
      () => keys.press('d'),
      () => keys.press('u'),
      () => game.newGame(),
      () => setUp(game, ALMOST_WON).then(() => game.play(WINNING_MOVE)),
    ]) {
      await act();
      await game.updateComplete;
      const animations = [game, ...deepAll(game, '*')].flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? []);
      expect(animations.length, String(act)).to.equal(0);
      await expectAtRest(game);
    }
  });
});
