import {
  cardPoint,
  cardsOf,
  columnsOf,
  deepAll,
  dragAction,
  expect,
  itNeeds,
  messageOf,
  mouse,
  pen,
  pointIn,
  recordEvents,
  sleep,
  touch,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  expectAtRest,
  expectUnder,
  hold,
  layoutOf,
  markedColumns,
  MOVE,
  openLayout,
  shifted,
  SIMPLE,
} from '../support/positions.js';

const POINTERS = [
  ['mouse', mouse, it],
  ['finger', touch, itNeeds('touch')],
  ['pen', pen, itNeeds('pen')],
];

/** Drags a column's last card by its very edge, until it is this share of the way from column `left` to the next. */
function dropBetween(game, from, left, share) {
  const [home, near, far] = [from, left, left + 1].map((at) => pointIn(columnsOf(game)[at]).x);
  const start = pointIn(cardsOf(game, from).at(-1), 0.05, 0.5);
  return mouse.drag(start, shifted(start, near + (far - near) * share - home, 20));
}

describe('dragging', () => {
  for (const [name, pointer, test] of POINTERS) {
    test(`carries a sequence under the ${name}, above all else, and shows where it may go`, async () => {
      const { game } = await openLayout();
      const held = await hold(game, MOVE, pointer);
      expect(markedColumns(game)).to.eql([1, 3]);
      const overLast = cardPoint(game, 5, -2);
      await pointer.move(overLast);
      await expectUnder(held, overLast);
      expect(pointIn(cardsOf(game, 0).at(-1)).x).to.be.closeTo(pointIn(held.card).x, 1);
      expect(game.shadowRoot.elementFromPoint(overLast.x, overLast.y) === columnsOf(game)[0]).to.equal(true);
      await pointer.move(held.to);
      // After a fling, Chromium would swallow the next test's tap.
      await sleep(200);
      await pointer.up();
      expect(actionsOf(game)).to.eql([MOVE]);
      await expectAtRest(game);
      expect(markedColumns(game)).to.eql([]);
    });

    test(`deals when the ${name} taps the stock`, async () => {
      const { game } = await openLayout();
      await dragAction(game, 'deal', { pointer });
      await until(() => game.state.moves, 'the click that follows the tap', 5000);
      expect(actionsOf(game)).to.eql(['deal']);
    });
  }

  const TWO_SIXES = layoutOf('5S', '9S', '6H', '6S', 'KS');
  for (const [what, left, share, to] of [
    ['the left of two legal columns when it covers more of that', 2, 0.4, 2],
    ['the right of two legal columns when it covers more of that, though the pointer is on the left', 2, 0.6, 3],
    ['a legal column that it touches, though it covers more of an illegal one', 1, 0.3, 2],
  ]) {
    it(`drops on ${what}`, async () => {
      const { game } = await openLayout(TWO_SIXES);
      await dropBetween(game, 0, left, share);
      expect(actionsOf(game)).to.eql([{ from: 0, to, count: 1 }]);
    });
  }

  it('splits a sequence, and drops anywhere down an empty column', async () => {
    const { game } = await openLayout(layoutOf('7S 6S 5S', '', 'KS'));
    await mouse.drag(cardPoint(game, 0, 1), pointIn(columnsOf(game)[1], 0.5, 0.8));
    expect(actionsOf(game)).to.eql([{ from: 0, to: 1, count: 2 }]);
  });

  it('springs back from a wrong rank, and says why', async () => {
    const { game } = await openLayout();
    const events = recordEvents(game);
    const { card } = await hold(game, { ...MOVE, to: 2 });
    game.style.setProperty('--spider-duration', '60s');
    const dropped = pointIn(card).x;
    await mouse.up();
    expect(pointIn(card).x, 'it sets off from where it was let go').to.be.closeTo(dropped, 100);
    expect(events.map(({ type, detail }) => `${type} ${detail.reason}`)).to.eql(['spider-refuse wrong-rank']);
    expect(messageOf(game)).to.contain('a rank higher');
    await expectAtRest(game);
    expect([game.state.moves, markedColumns(game)]).to.eql([0, []]);
  });

  it('goes back without a word from its own column, and from off the table', async () => {
    const { game } = await openLayout(SIMPLE, { attributes: 'style="height: 450px"' });
    const events = recordEvents(game);
    for (const [right, down] of [
      [0, 60],
      [15, 0],
      [90, 600],
    ]) {
      const start = cardPoint(game, 0, -2);
      await mouse.drag(start, shifted(start, right, down));
      await expectAtRest(game);
    }
    expect([events.types(), messageOf(game)]).to.eql([[], '']);
  });

  for (const [what, column, index, why] of [
    ['a face-down card', 0, 1, 'face-down'],
    ['a mixed sequence', 5, 1, 'one suit'],
  ]) {
    it(`does not lift ${what}, and says why`, async () => {
      const { game } = await openLayout();
      await mouse.drag(cardPoint(game, column, index), cardPoint(game, 2), { drop: false });
      await expectAtRest(game);
      await mouse.up();
      expect(messageOf(game)).to.contain(why);
      expect(game.state.moves).to.equal(0);
    });
  }

  it('selects no text, wherever the mouse goes', async () => {
    const body = '<spider-solitaire style="height: 450px"></spider-solitaire><p>Words of the page</p>';
    const { page, game } = await openLayout(SIMPLE, { body });
    await mouse.drag(cardPoint(game, 0), page.document.querySelector('p'), { steps: 4 });
    await mouse.doubleClick(deepAll(game, 'small')[0]);
    expect(String(page.window.getSelection())).to.equal('');
  });
});
