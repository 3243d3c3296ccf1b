// Ranks that grow where there is room, large print, and a full screen.
import { buttonOf, cardsOf, deepAll, expect, keys, openGame, press, settle, until } from '../support/api.js';
import { longColumnLayout } from '../support/long-column.js';

const head = '<style>body { margin: 0; --spider-duration: 0s }</style>';
const indexOf = (card) => card.querySelector('[part=index]');
const rankSize = (card) => parseFloat(card.ownerDocument.defaultView.getComputedStyle(indexOf(card)).fontSize);
const top = (element) => element.getBoundingClientRect().top;

async function open(width, height, settings = {}) {
  localStorage['spider-solitaire:default:settings'] = JSON.stringify({ v: 1, ...settings });
  const { game } = await openGame('suits="4" seed="1" style="height: 100vh"', { width, height, head });
  await settle(game);
  return game;
}

describe('a rank', () => {
  for (const [width, height, largePrint, least] of [
    [820, 1180, false, 26],
    [820, 1180, true, 36],
    [1366, 650, true, 36],
    [375, 667, true, 19],
  ]) {
    it(`is ${least} px or more at ${width}x${height}${largePrint ? ' in large print' : ''}, and shrinks to fit a long column`, async () => {
      const game = await open(width, height, { largePrint });
      game.play('deal');
      await settle(game);
      for (const card of cardsOf(game, 0).slice(-2)) expect(rankSize(card)).to.be.at.least(least);

      await game.newGame({ layout: longColumnLayout() });
      await settle(game);
      const size = rankSize(cardsOf(game, 0)[4]);
      const strip = top(cardsOf(game, 0)[5]) - top(cardsOf(game, 0)[4]);
      expect(size, 'no larger than its strip, unless it is at its smallest').to.be.at.most(
        Math.max(strip, width > 1000 ? 23 : 16),
      );
    });
  }
});

describe('full screen', () => {
  const boxOf = (game) => deepAll(game, '.box')[0];
  const fillsWindow = (game) => boxOf(game).offsetWidth === game.ownerDocument.defaultView.innerWidth;

  async function openSmall() {
    const { game } = await openGame('seed="1" style="width: 600px; height: 380px; transform: scale(1)"', { head });
    return game;
  }

  it('fills the window where the browser has none, keeps its dialogs, and ends with Escape', async () => {
    const game = await openSmall();
    Object.defineProperty(game.ownerDocument, 'fullscreenEnabled', { value: false });
    await press(game, 'Full screen');
    await until(() => fillsWindow(game));
    expect(game.offsetWidth, 'the page keeps its layout').to.equal(600);
    await press(game, 'Help');
    await keys.press('Escape');
    expect([!!buttonOf(game, 'Close'), fillsWindow(game)]).to.eql([false, true]);
    await keys.press('Escape');
    await until(() => !fillsWindow(game));
  });

  it('is toggled by its button and by its command', async () => {
    const game = await openSmall();
    await press(game, 'Full screen');
    await until(() => deepAll(game, '[aria-label="Full screen"][aria-pressed=true]').length);
    expect(boxOf(game).offsetWidth).to.be.above(600);
    expect(deepAll(game, '[role=listbox]:focus'), 'a pointer rings no card').to.eql([]);
    expect(game.command('fullscreen')).to.equal(true);
    await until(() => boxOf(game).offsetWidth === 600);
  });
});
