// The package's templates are as they were written, and the bundles' are minified. All must draw the same game.
import { difference, expect, mouse, openPage, ready, screenshot, settle } from '../support/browser.js';
import { atDate, choose, dialogOf, holdTime, press, serve, shownText, untilDialog, win } from '../support/api.js';
import { passStart, untilPanel } from '../support/coach-panel.js';
import { command } from '../support/page/session.js';
import { painted } from '../support/positions.js';

const optimised = await command('optimise', 'dist/spider-solitaire.js');

const BUILDS = {
  'the one-file script': () => '<script src="/dist/spider-solitaire.js"></script>',
  'the lazy build': () => '<script type="module" src="/dist/lazy/spider-solitaire.js"></script>',
  'the script after a WordPress optimiser':
    optimised && (async () => `<script src="${await serve(optimised)}"></script>`),
};
const PACKAGE = '<script type="module" src="/dist/lib/index.js"></script>';

const show = (name) => (game) => game.command(name);

/** Each follows from the one before. */
const VIEWS = {
  'the table': () => {},
  'a refusal': (game) => game.play({ from: 0, to: 0, count: 1 }),
  'a hint': (game) => (game.play('deal'), game.hint()),
  'the menu': (game) => press(game, 'Menu'),
  'giving up': show('restart'),
  'the solver': show('solver'),
  deals: show('deals'),
  settings: show('settings'),
  help: show('help'),
  'a pause': show('pause'),
  'a win': (game) => (game.command('pause'), win(game), untilDialog(game, 'You won')),
  statistics: show('stats'),
  'the leaderboard': (game) => choose(game, 'Leaderboard'),
  'a review': async (game) => {
    game.command('review');
    await passStart(game);
    await untilPanel(game, 'The cards were');
  },
};

/** A picture and the text of each view. A dialog that scrolls is also pictured at its end. */
async function viewsOf(script, theme, size) {
  const head = `${atDate('2026-03-14T12:00').head}<style>body { margin: 0; --spider-duration: 0s }</style>${script}`;
  const body = `<spider-solitaire suits="4" seed="1" storage="none" theme="${theme}" style="height: 100vh"></spider-solitaire>`;
  const page = await openPage({ script: false, head, body, ...size });
  const game = await ready(page.game);
  holdTime(page);
  await game.preload();
  const views = {};
  async function take(name) {
    await mouse.move({ x: 0, y: 0 });
    await settle(game);
    // The table makes room for a panel in the next frame, which Firefox's screenshot does not wait for.
    await painted();
    await settle(game);
    views[name] = { picture: await screenshot(page), text: `${shownText(game)} ${dialogOf(game)?.innerText}` };
  }
  for (const [name, bringUp] of Object.entries(VIEWS)) {
    await bringUp(game);
    await take(name);
    dialogOf(game)?.scrollTo(0, 10_000);
    if (dialogOf(game)?.scrollTop) await take(`the end of ${name}`);
  }
  expect([page.errors, page.warnings]).to.eql([[], []]);
  page.close();
  return views;
}

for (const [theme, width, height] of [
  ['felt', 375, 667],
  ['dark', 667, 375],
  ['light', 1280, 800],
]) {
  describe(`in ${theme} at ${width}×${height}, every view of the package looks the same in`, function () {
    this.timeout(300_000);
    let wanted;

    for (const [name, script] of Object.entries(BUILDS)) {
      (script ? it : it.skip)(name, async () => {
        wanted ??= await viewsOf(PACKAGE, theme, { width, height });
        expect(difference(wanted.help.picture, wanted['the table'].picture), 'blank pictures').to.be.above(0.05);
        const views = await viewsOf(await script(), theme, { width, height });
        const differs = ([view, { picture, text }]) =>
          text !== views[view]?.text || difference(picture, views[view].picture) > 0.00002;
        expect(
          Object.entries(wanted)
            .filter(differs)
            .map(([view]) => view),
        ).to.eql([]);
      });
    }
  });
}
