import {
  cardPoint,
  cardsOf,
  deepAll,
  dragAction,
  expect,
  itNeeds,
  keys,
  loadCases,
  mouse,
  openGame,
  openPage,
  partsOf,
  settle,
  stockOf,
  touch,
  until,
} from '../support/browser.js';
import { longColumnLayout } from '../support/long-column.js';
import { firstOf } from '../support/quick.js';

const box = (element) => element.getBoundingClientRect();
const head = '<style>body { margin: 0 }</style>';
const filling = (attributes = 'suits="4" seed="1"') => `${attributes} style="height: 100vh"`;

function expectInside(inner, outer, what) {
  const [a, b] = [box(inner), box(outer)];
  const inside = a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  expect(inside, `${what}: ${JSON.stringify(a)} in ${JSON.stringify(b)}`).to.equal(true);
}

function expectFits({ game, document }) {
  const [board] = partsOf(game, 'board');
  expect(document.documentElement.scrollWidth).to.be.at.most(document.documentElement.clientWidth);
  expectInside(board, game, 'the board');
  for (const card of partsOf(game, 'card')) expectInside(card, board, 'a card');
  for (const button of partsOf(game, 'button').filter((button) => box(button).width))
    expectInside(button, game, 'a button');
}

/** Whether a card's rank shows clear of the card that lies on it. */
function isReadable(game, index) {
  const [card, next] = cardsOf(game, 0).slice(index);
  const corner = card.querySelector('[part=index]');
  const rankSize = parseFloat(card.ownerDocument.defaultView.getComputedStyle(corner).fontSize);
  return corner.checkVisibility({ visibilityProperty: true }) && (!next || box(next).top - box(card).top >= rankSize);
}

async function openLongColumn(width, height) {
  const page = await openGame(filling(), { width, height, head });
  await page.game.newGame({ layout: longColumnLayout() });
  await settle(page.game);
  return page;
}

describe('fit', () => {
  for (const [width, height, rank] of firstOf(
    [
      [320, 568, 13],
      [375, 667, 14],
      [667, 375, 14],
      [600, 380, 14],
      [1280, 720, 18],
    ],
    2,
  )) {
    it(`holds a column of 30 at ${width}×${height}, with ranks of ${rank} px or more`, async () => {
      const page = await openLongColumn(width, height);
      expect(cardsOf(page.game, 0)).to.have.length(30);
      expectFits(page);
      for (const corner of partsOf(page.game, 'index')) {
        expect(parseFloat(page.window.getComputedStyle(corner).fontSize)).to.be.at.least(rank);
        expectInside(corner.lastElementChild, corner.parentElement, 'a suit');
      }
      await dragAction(page.game, { from: 0, to: 1, count: 1 });
      expect(page.game.state.moves).to.equal(1);
    });
  }

  it('fills a 4K box', async () => {
    const { game } = await openGame('seed="1" style="width: 3840px; height: 2160px"');
    await settle(game);
    expect(box(cardsOf(game, 0)[0]).width).to.be.above(280);
    for (const card of partsOf(game, 'card')) expectInside(card, game, 'a card');
  });

  for (const variant of firstOf(['spider', 'spiderette'])) {
    for (const [width, height] of firstOf([
      [320, 568],
      [667, 375],
      [1280, 720],
    ])) {
      it(`picks its own height for ${variant} in a ${width}×${height} window, and keeps it through a game`, async () => {
        const win = (await loadCases('wins')).find((line) => line.variant === variant && line.suits === 4);
        const page = await openGame(`variant="${variant}" suits="4" seed="${win.seed}"`, { width, height, head });
        const { game } = page;
        const sizes = () =>
          [game, partsOf(game, 'board')[0]].flatMap((element) => [box(element).width, box(element).height]);
        const before = sizes();
        expect(before[0]).to.equal(width);
        expect(before[1]).to.be.within(280, height);
        for (const [move, action] of win.actions.entries()) {
          game.play(action);
          if (move % 20 && move < win.actions.length - 1) continue;
          game.hint();
          await settle(game);
          expect(sizes()).to.eql(before);
          if (game.state.status !== 'won') expectFits(page);
        }
      });
    }
  }

  for (const [name, body, expected] of [
    ['a max-height', '<spider-solitaire style="max-height: 350px"></spider-solitaire>', [1280, 350]],
    [
      'a height beyond the window',
      '<spider-solitaire style="height: 1500px; width: 900px"></spider-solitaire>',
      [900, 1500],
    ],
    [
      'a flex column',
      '<div style="display: flex; flex-direction: column; height: 400px"><p style="height: 50px; flex: none; margin: 0"></p><spider-solitaire style="flex: 1"></spider-solitaire></div>',
      [1280, 350],
    ],
    ['an aspect ratio', '<spider-solitaire style="width: 800px; aspect-ratio: 2"></spider-solitaire>', [800, 400]],
  ]) {
    it(`takes its size from ${name}`, async () => {
      const page = await openPage({ body, head });
      await settle(page.game);
      expect([box(page.game).width, box(page.game).height]).to.eql(expected);
      expect(box(deepAll(page.game, '[role=group]')[0]).height).to.equal(expected[1]);
      expectFits(page);
    });
  }

  describe('a squeezed column', () => {
    it('spreads under the keyboard, card by card', async () => {
      const { game } = await openLongColumn(600, 380);
      expect(isReadable(game, 15)).to.equal(false);
      game.focus();
      for (let index = 28; index >= 4; index--) {
        await keys.press('ArrowUp');
        await settle(game);
        expect(isReadable(game, index), `card ${index}`).to.equal(true);
      }
    });

    it('spreads under a resting mouse, and closes when it leaves', async () => {
      const { game } = await openLongColumn(600, 380);
      const points = [6, 15, 27].map((index) => [index, cardPoint(game, 0, index)]);
      for (const [index, point] of points) {
        await mouse.move(point);
        await until(() => isReadable(game, index), `card ${index} to spread`);
      }
      await mouse.move(stockOf(game));
      await until(() => !isReadable(game, 27), 'the column to close');
    });

    itNeeds('touch')('spreads under a long press, which moves nothing', async () => {
      const { game } = await openLongColumn(667, 375);
      await touch.down(cardPoint(game, 0, 15));
      await until(() => isReadable(game, 15), 'the card to spread');
      await touch.up();
      await settle(game);
      expect([isReadable(game, 15), game.state.moves]).to.eql([true, 0]);
    });
  });
});
