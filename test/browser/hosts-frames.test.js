import {
  buttonOf,
  difference,
  dragActions,
  expect,
  keys,
  mouse,
  openPage,
  otherOrigin,
  ready,
  screenshot,
  servePage,
  settle,
  startLeaderboard,
  tapCard,
  until,
} from '../support/browser.js';
import { unfold, untilDialog, win } from '../support/api.js';
import {
  actionsOf,
  dialogOf,
  expectAtRest,
  GAME,
  MOVE,
  openLayout,
  painted,
  press,
  setUp,
  SIMPLE,
  TAPPED,
} from '../support/positions.js';

const NO_MARGIN = '<style>body { margin: 0 }</style>';

describe('a game that is moved to another document of the same origin, and back', () => {
  const SIZE = { width: 800, height: 500 };

  async function lookOf(page, game) {
    await mouse.move({ x: 1, y: 1 });
    await settle(game);
    await painted();
    return screenshot(page);
  }

  it('keeps its styles, and plays', async () => {
    const attributes = 'storage="none" controls="undo help settings moves"';
    const { page: home, game } = await openLayout(SIMPLE, { ...SIZE, attributes });
    // The newcomer's tip stays until a move, and would show in the first picture only.
    game.play(MOVE);
    await setUp(game);
    await press(game, 'Help');
    const [dialog, table] = [await lookOf(home, game), await press(game, 'Close').then(() => lookOf(home, game))];
    const away = await openPage({ ...SIZE, script: false });

    for (const page of [away, home]) {
      page.document.body.append(game);
      expect(difference(table, await lookOf(page, game)), 'the table').to.be.below(0.0002);
      await dragActions(game, [MOVE]);
      await keys.press('u');
      await tapCard(game, 0, -2);
      expect(actionsOf(game)).to.eql([TAPPED]);
      await expectAtRest(game);
      await setUp(game);
      await press(game, 'Help');
      expect(difference(dialog, await lookOf(page, game)), 'a dialog').to.be.below(0.0002);
      await press(game, 'Close');
    }
    expect([...home.errors, ...away.errors]).to.eql([]);
  });

  it('styles the columns that it makes there, even in a frame that has loaded anew, and follows its size', async () => {
    const { page: home, game } = await openLayout(SIMPLE);
    const away = await openPage({ script: false });
    away.document.body.append(game);
    home.document.body.append(game);
    await away.reload();
    away.document.body.append(game);
    await game.newGame({ seed: 1 });
    await away.resize(600, 400);
    await until(() => game.offsetHeight <= 400, 'the game to shrink');
    await painted();
    await expectAtRest(game);
    await dragActions(game, ['deal']);
    expect(away.errors).to.eql([]);
  });
});

describe('a frame whose height is fitted to its content again and again', () => {
  const FITS = {
    'the game, with no margin': [{ head: NO_MARGIN }, ({ body }) => body.offsetHeight],
    'the body, inside its margin': [{}, ({ body }) => body.offsetHeight],
    'the whole page': [{}, ({ documentElement }) => documentElement.offsetHeight],
    'a page with a heading, and 20 px more': [
      { body: `<h1>Puzzle</h1>${GAME}` },
      ({ documentElement }) => documentElement.offsetHeight + 20,
    ],
  };

  async function openFrame(attributes, options) {
    const src = await servePage({ body: GAME, ...options });
    const page = await openPage({ body: `<iframe src="${src}" width="700" scrolling="no" ${attributes}></iframe>` });
    const frame = page.document.querySelector('iframe');
    return { frame, game: await ready(frame.contentDocument.querySelector('spider-solitaire')) };
  }

  for (const [name, [options, measure]] of Object.entries(FITS)) {
    it(`settles at once when fitted to ${name}`, async () => {
      for (const [attributes, least] of [
        ['height="500"', 484],
        ['', 600],
      ]) {
        const { frame, game } = await openFrame(attributes, options);
        const heights = [game.offsetHeight];
        for (let round = 0; round < 3; round++) {
          frame.height = measure(frame.contentDocument);
          await painted();
          heights.push(game.offsetHeight);
        }
        expect(heights, attributes).to.eql(heights.map(() => heights[0]));
        expect(heights[0], attributes).to.be.at.least(least);
      }
    });
  }

  it('still follows a frame that is given another height', async () => {
    const { frame, game } = await openFrame('height="500"', { head: NO_MARGIN });
    for (const height of [350, 600]) {
      frame.height = height;
      await until(() => game.offsetHeight === height - 16, `the game to fit ${height} px`);
    }
  });
});

describe('a frame that is sandboxed without allow-forms', () => {
  const sandbox = 'allow-scripts allow-same-origin';

  async function type(game, text) {
    await mouse.click(await unfold(game, 'input[type=text]'));
    await keys.type(text);
  }

  for (const [way, submit] of Object.entries({ 'its button': press, Enter: () => keys.press('Enter') })) {
    it(`deals a typed number, and sends a name, by ${way}`, async () => {
      const { url } = await startLeaderboard();
      const page = await openPage({ sandbox, body: `<spider-solitaire leaderboard="${url}"></spider-solitaire>` });
      const game = await ready(page.game);
      await press(game, 'Choose a deal');
      await type(game, '42');
      await submit(game, 'Play');
      await game.updateComplete;
      expect([game.state.seed, !!dialogOf(game)]).to.eql([42, false]);

      win(game);
      await until(() => settle(game).then(() => buttonOf(game, 'Send')));
      await type(game, 'bo');
      await submit(game, 'Send');
      await untilDialog(game, 'Place 1');
      expect(page.errors).to.eql([]);
    });
  }
});

describe('autofocus in a frame', () => {
  /** The frame's game says whether it has the focus once it is drawn, since a page of another origin can't look. */
  async function focusAfterLoading(origin, { typing }) {
    const tell =
      "document.querySelector('spider-solitaire').updateComplete.then(() => parent.postMessage(document.hasFocus(), '*'))";
    const src = await servePage({ body: `<spider-solitaire autofocus></spider-solitaire><script>${tell}</script>` });
    const page = await openPage({ body: '<p>Text</p><input>' });
    await mouse.click(page.document.querySelector(typing ? 'input' : 'p'));
    const drawn = new Promise((resolve) => page.window.addEventListener('message', resolve));
    page.document.body.insertAdjacentHTML('beforeend', `<iframe src="${origin}${src}"></iframe>`);
    const { data: hasFocus } = await drawn;
    return hasFocus ? 'iframe' : page.document.activeElement.localName;
  }

  it('of another origin leaves the parent page its focus', async () => {
    const origin = await otherOrigin();
    expect(await focusAfterLoading(origin, { typing: true })).to.equal('input');
    expect(await focusAfterLoading(origin, { typing: false })).to.equal('body');
  });

  it('of the same origin takes the focus, unless the visitor is typing in the parent page', async () => {
    expect(await focusAfterLoading('', { typing: true })).to.equal('input');
    expect(await focusAfterLoading('', { typing: false })).to.equal('iframe');
  });
});
