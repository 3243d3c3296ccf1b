import { choose, press } from '../support/api.js';
import {
  cardsOf,
  difference,
  expect,
  mouse,
  openGame,
  partsOf,
  screenshot,
  settle,
  until,
} from '../support/browser.js';
import { hold, layoutOf, openLayout } from '../support/positions.js';
import { firstOf } from '../support/quick.js';

const PHONE = { width: 375, height: 667 };
const partsOn = (card) => [...card.part];
const pictureShows = (card) => card.lastElementChild.checkVisibility({ visibilityProperty: true });

/** The pixels of a band across a card, between two shares of its height. */
async function bandOf(page, card, from, to) {
  const picture = await screenshot(page);
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  context.putImageData(picture, 0, 0);
  const { left, top, width, height } = card.getBoundingClientRect();
  const box = [left + 4, top + from * height, width - 8, (to - from) * height];
  return context.getImageData(...box.map((length) => Math.round(length * devicePixelRatio)));
}

describe('the deck', () => {
  it('names the rank and suit of a face-up card in its parts, and takes them back when it is turned down', async () => {
    const { game } = await openLayout(layoutOf('TH | 5S', '6C'));
    const [hidden] = cardsOf(game, 0);
    const faceDown = hidden.outerHTML;
    expect(partsOn(hidden)).to.eql(['card', 'face-down']);
    game.play({ from: 0, to: 1, count: 1 });
    await settle(game);
    expect(partsOn(hidden)).to.eql(['card', 'rank-t', 'suit-h']);
    game.undo();
    await settle(game);
    expect([partsOn(hidden), hidden.innerHTML]).to.eql([['card', 'face-down'], faceDown.match(/>(.*)<\/div>/)[1]]);
  });

  it('lets the page reach those parts in the columns, the finished runs and the help', async () => {
    const { game } = await openGame('', { head: '<style>::part(rank-k suit-s) { --reached: yes }</style>' });
    await game.newGame({
      layout: {
        columns: ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS', 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AS 2S'],
        stock: '',
      },
    });
    game.play({ from: 1, to: 0, count: 1 });
    await press(game, 'Help');
    await settle(game);
    const reached = partsOf(game, 'rank-k').map((king) => getComputedStyle(king).getPropertyValue('--reached'));
    expect(reached).to.eql(['yes', 'yes', 'yes']);
  });

  for (const [size, options] of firstOf(Object.entries({ large: {}, small: PHONE }))) {
    it(`puts a host's art in place of all its own on a ${size} card, and keeps the corner index`, async () => {
      const { page, game } = await openLayout(layoutOf('KS', '9H', '', '', '', '', '', '', '', ''), options);
      const [king, nine] = [cardsOf(game, 0)[0], cardsOf(game, 1)[0]];
      const before = [await bandOf(page, king, 0.03, 0.19), await bandOf(page, nine, 0.4, 0.95)];
      const style = page.document.head.appendChild(page.document.createElement('style'));
      style.textContent = '::part(rank-k suit-s) { --spider-card-art: linear-gradient(#0f0, #0f0) }';
      const { data } = await bandOf(page, king, 0.45, 0.92);
      expect(data.filter((value, at) => at % 4 === 1 && value < 240)).to.have.length(0);
      expect(data.filter((value, at) => at % 4 === 0 && value === 0).length).to.be.above(data.length / 5);
      expect(difference(before[0], await bandOf(page, king, 0.03, 0.19))).to.equal(0);
      expect(difference(before[1], await bandOf(page, nine, 0.4, 0.95))).to.equal(0);
    });
  }

  it('draws its courts, backs and previews under a strict CSP', async () => {
    const page = await openGame('suits="4" seed="1"', { csp: "default-src 'none'; script-src 'self'" });
    await press(page.game, 'Settings');
    await choose(page.game, 'Lattice');
    await press(page.game, 'Close', 'Help');
    const pattern = getComputedStyle(cardsOf(page.game, 0)[0].firstElementChild).backgroundImage;
    expect([pattern.includes('gradient'), page.violations, page.errors]).to.eql([true, [], []]);
  });

  it("shows no speck of a covered card's picture, and all of it once the card on it is lifted", async () => {
    const { game } = await openLayout(layoutOf('KS QH JH', 'KH', '', '', '', '', '', '', '', ''), PHONE);
    expect(cardsOf(game, 0).map(pictureShows)).to.eql([false, false, true]);
    await hold(game, { from: 0, to: 1, count: 2 });
    await until(() => 'held' in cardsOf(game, 0)[1].dataset, 'the cards to be lifted');
    expect(cardsOf(game, 0).map(pictureShows)).to.eql([true, false, true]);
    await mouse.up();
    await settle(game);
    await until(() => !pictureShows(cardsOf(game, 1)[0]), 'the cards to land');
    expect([0, 1].map((at) => cardsOf(game, at).map(pictureShows))).to.eql([[true], [false, false, true]]);
  });
});
