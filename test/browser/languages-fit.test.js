import { deepAll, expect, loadCases, openPage, partsOf, settle } from '../support/browser.js';
import { win } from '../support/games.js';
import { firstOf, fullOr, slow } from '../support/quick.js';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh'];
const WINS = await loadCases('wins');
const [WIN] = WINS;
const LONG_WIN = WINS.find(({ variant, suits }) => variant === 'spider' && suits === 4);

const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

/** The box of each piece of text that is drawn inside an element. */
function textBoxes(root) {
  const range = root.ownerDocument.createRange();
  const texts = deepAll(root, ':not(style)')
    .filter(isShown)
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return texts.map((node) => {
    range.selectNode(node);
    return { node, text: node.data.trim(), box: range.getBoundingClientRect(), parent: node.parentElement };
  });
}

const sticksOut = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;

/** The words of Latin letters that are broken over two lines. */
function brokenWords(root) {
  const range = root.ownerDocument.createRange();
  return textBoxes(root).flatMap(({ node }) =>
    [...node.data.matchAll(/\p{Script=Latin}+/gu)].flatMap(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return [...range.getClientRects()].filter(({ width }) => width).length > 1 ? `${word} is broken` : [];
    }),
  );
}

/** What runs out of the game, the region, or its own button or cell. */
function overflows(game, region) {
  const texts = textBoxes(region).filter(({ box, parent }) =>
    [game, region, parent.closest('button, label, th, td') ?? region].some((frame) =>
      sticksOut(box, frame.getBoundingClientRect()),
    ),
  );
  const scrollers = deepAll(region, '*').filter(
    (element) =>
      /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth + 1,
  );
  return [...texts.map(({ text }) => text), ...brokenWords(region), ...scrollers.map(() => 'a sideways scroll')];
}

/** The toolbar's buttons and counters that run into each other or out of the game. */
function collisions(game, toolbar) {
  const buttons = deepAll(toolbar, 'button').filter(isShown);
  const pieces = [
    ...buttons.map((button) => ({ text: button.getAttribute('aria-label'), box: button.getBoundingClientRect() })),
    ...textBoxes(toolbar).filter(({ parent }) => !parent.closest('button')),
  ];
  // Firefox rounds the shared edge of two neighbours differently for each.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
  return pieces
    .filter(
      (piece) =>
        sticksOut(piece.box, game.getBoundingClientRect()) ||
        pieces.some((other) => other !== piece && overlap(piece.box, other.box)),
    )
    .map(({ text }) => text);
}

/** The counters that have less than a space's width between their text and that of the one before. */
function touchingCounters(toolbar) {
  const rows = ['.counters b', '.counters small'].map((selector) =>
    textBoxes(toolbar).filter(({ parent }) => parent.matches(selector)),
  );
  return rows.flatMap((row) =>
    row.filter(({ box }, at) => at && box.left - row[at - 1].box.right < 4).map(({ text }) => `${text} touches`),
  );
}

/** Opens the menu and every dialog in turn, and lists what doesn't fit. */
async function misfits(game, language) {
  const found = [];
  const toolbar = partsOf(game, 'toolbar')[0];
  const note = (place, texts) => found.push(...texts.map((text) => `${place}: ${text}`));
  const press = async (element) => {
    element.click();
    await settle(game);
  };
  const checkDialog = (name) => note(name, overflows(game, partsOf(game, 'dialog')[0]));

  // The buttons are found by their English names.
  const buttons = new Map(deepAll(game, 'button').map((button) => [button.getAttribute('aria-label'), button]));
  game.lang = language;
  const { suits, seed, actions } = WIN;
  game.load({ ...game.record, suits, seed, actions: actions.slice(0, -1), seconds: 300 });
  await settle(game);

  await press(buttons.get('Menu'));
  note('Menu', overflows(game, toolbar));
  await press(buttons.get('Menu'));
  for (const name of ['Choose a deal', 'Settings', 'Help', 'Restart']) {
    await press(buttons.get(name));
    checkDialog(name);
  }
  await press(deepAll(partsOf(game, 'dialog')[0], 'button')[0]);

  game.play(actions.at(-1));
  await settle(game);
  checkDialog('Win');
  for (const bar of partsOf(game, 'toolbar')) note('Toolbar', collisions(game, bar));
  await press(buttons.get('Statistics'));
  checkDialog('Statistics');
  await press(deepAll(partsOf(game, 'dialog')[0], '[type=radio]')[1]);
  checkDialog('Leaderboard');
  return found;
}

describe('the toolbar and the dialogs fit', () => {
  for (const language of fullOr(LANGUAGES, ['de'])) {
    for (const width of firstOf([320, 780, 1200])) {
      it(`in ${language} at ${width} px`, async () => {
        const page = await openPage({
          head: language === 'en' ? '' : `<script src="/dist/locales/${language}.js"></script>`,
          body: `<spider-solitaire seed="1" style="width: ${width}px; --spider-duration: 0s"></spider-solitaire>`,
        });
        expect((await misfits(page.game, language)).join('; ')).to.equal('');
      });
    }
  }
});

describe('the bars and the footer fit in every language, an hour into a daily deal and after a long win,', () => {
  const head = LANGUAGES.slice(1).map((language) => `<script src="/dist/locales/${language}.js"></script>`);
  // Each is the smallest size of an arrangement, or the first at which one more button shows.
  for (const [width, height] of firstOf(
    [
      [280, 500],
      [360, 640],
      [480, 320],
      [520, 500],
      [600, 380],
      [640, 320],
      [780, 600],
      [1260, 700],
    ],
    2,
  )) {
    it(`at ${width}×${height}`, async () => {
      const style = `width: ${width}px; height: ${height}px; --spider-duration: 0s`;
      const body = `<spider-solitaire suits="4" seed="2026-09-24" difficulty="medium" style="${style}"></spider-solitaire>`;
      const { game } = await openPage({ head: head.join(''), body });
      game.play('deal');
      const early = { ...game.record, seconds: 4000, assisted: true };
      const late = { ...early, seed: LONG_WIN.seed, actions: LONG_WIN.actions };
      const found = [];
      for (const [record, language] of [early, late].flatMap((each) => LANGUAGES.map((name) => [each, name]))) {
        if (language === 'en') game.load(record);
        game.lang = language;
        await settle(game);
        const bars = partsOf(game, 'toolbar');
        const footer = game.shadowRoot.querySelector('.foot');
        const texts = [
          ...bars.flatMap((bar) => collisions(game, bar)),
          ...touchingCounters(bars[0]),
          ...[...bars, footer].flatMap((region) => overflows(game, region)),
        ];
        if (footer.scrollHeight > footer.clientHeight) texts.push('the footer');
        found.push(...texts.map((text) => `${language} ${text}`));
      }
      expect(found.join('; ')).to.equal('');
    });
  }
});

slow(it)("a long win's score, moves and time share a line on a phone on its side", async () => {
  const head = LANGUAGES.slice(1).map((language) => `<script src="/dist/locales/${language}.js"></script>`);
  const body = '<spider-solitaire style="width: 667px; height: 375px; --spider-duration: 0s"></spider-solitaire>';
  const { game } = await openPage({ head: head.join(''), body });
  win(game, { seconds: 4000 }, LONG_WIN);
  for (const language of LANGUAGES) {
    game.lang = language;
    await settle(game);
    const labels = deepAll(game, '.figures .label').map((label) => Math.round(label.getBoundingClientRect().bottom));
    expect([labels.length, new Set(labels).size], language).to.eql([3, 1]);
  }
});
