import {
  buttonOf,
  cardPoint,
  dragActions,
  expect,
  itNeeds,
  keys,
  mouse,
  movePoints,
  pen,
  pointIn,
  recordEvents,
  stockOf,
  touch,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  expectAtRest,
  expectUnder,
  feltPoint,
  GAME,
  hold,
  markedColumns,
  MOVE,
  openLayout,
  painted,
  shifted,
  SIMPLE,
  TAPPED,
  tapPoint,
} from '../support/positions.js';

async function secondFinger(point) {
  await touch.down(point, 1);
  await touch.up(1);
}

async function rightClick({ page }) {
  // The browser's menu would take the input that follows.
  page.window.addEventListener('contextmenu', (event) => event.preventDefault());
  await mouse.down(undefined, 'right');
  await mouse.up(undefined, 'right');
}

function loseWindow({ page }) {
  const field = document.body.appendChild(document.createElement('input'));
  field.focus();
  return until(() => !page.document.hasFocus()).finally(() => field.remove());
}

describe('a drag is called off, with no move counted, and the next one works', () => {
  for (const [name, test, pointer, interrupt] of [
    ['a second finger on a card', itNeeds('touch'), touch, ({ game }) => secondFinger(cardPoint(game, 3))],
    ['a second finger on the stock', itNeeds('touch'), touch, ({ game }) => secondFinger(stockOf(game))],
    ['pointercancel', itNeeds('touchCancel'), touch, () => touch.cancel()],
    ['Escape', it, mouse, () => keys.press('Escape')],
    ['Escape under a pen', itNeeds('pen'), pen, () => keys.press('Escape')],
    ['a right click', itNeeds('otherButtons'), mouse, rightClick],
    ["a pen's side button", itNeeds('pen'), pen, () => pen.down(undefined, 'right')],
    ['a lost window', it, mouse, loseWindow],
  ]) {
    test(`by ${name}`, async () => {
      const { page, game } = await openLayout();
      const events = recordEvents(game);
      const { to } = await hold(game, MOVE, pointer);
      await interrupt({ page, game });
      await until(() => !markedColumns(game).length, 'the drag to end', 5000);
      await expectAtRest(game);
      if (pointer === pen) await pen.up(undefined, 'right');
      if (name !== 'pointercancel') {
        await pointer.move(shifted(to, 0, 20));
        await pointer.up();
      }
      await expectAtRest(game);
      expect(events.types()).to.eql([]);
      await dragActions(game, [MOVE], { pointer });
    });
  }
});

describe('a finger', () => {
  const LONG_PAGE = { body: `${GAME}<div style="height: 3000px"></div>` };

  for (const [place, start] of Object.entries({
    'below a column': feltPoint,
    'beside the columns': (game) => pointIn(game, 0.01, 0.7),
  })) {
    itNeeds('touchScroll')(`on the felt ${place} scrolls the page`, async () => {
      const { page, game } = await openLayout(SIMPLE, LONG_PAGE);
      await touch.drag(start(game), shifted(start(game), 0, -250));
      expect(await until(() => page.window.scrollY)).to.be.above(100);
      expect(game.state.moves).to.equal(0);
    });
  }

  itNeeds('touchScroll')('on a card does not', async () => {
    const { page, game } = await openLayout(SIMPLE, LONG_PAGE);
    await touch.drag(cardPoint(game, 0), shifted(cardPoint(game, 0), 0, -100));
    expect(page.window.scrollY).to.equal(0);
  });
});

/** Each changes the game, from one deal made and one undone, and leaves this many moves. */
const CHANGES = [
  ['undo', () => keys.press('u'), 0],
  ['redo', () => keys.press('Control+y'), 2],
  ['a deal', () => keys.press('d'), 2],
  ['a new game', (game) => game.newGame({ seed: 5 }), 0],
  ['a restart', (game) => game.restart(), 0],
  ['another variant', (game) => game.setAttribute('variant', 'spiderette'), 0],
  ['another suit count', (game) => game.setAttribute('suits', '4'), 0],
];

describe('a change of the game', () => {
  const SLOW = { attributes: 'style="--spider-duration: 20s"' };
  const FIRST = { from: 3, to: 5, count: 1 };
  const isMoving = (game) => game.shadowRoot.querySelector('spider-column').shadowRoot.getAnimations().length > 0;

  for (const [name, change, moves] of CHANGES) {
    it(`by ${name} ends a drag, and its drop makes no move`, async () => {
      const { page, game } = await openLayout();
      game.play(FIRST);
      game.play('deal');
      game.undo();
      const { to } = await hold(game);
      await change(game);
      await expectAtRest(game);
      await mouse.up(shifted(to, 0, 10));
      await expectAtRest(game);
      expect([game.state.moves, markedColumns(game), page.errors]).to.eql([moves, [], []]);
    });

    it(`by ${name} is made at once during an animation`, async () => {
      const { page, game } = await openLayout(SIMPLE, SLOW);
      await mouse.click(feltPoint(game));
      await keys.press('d', 'd', 'u', 'u', 'Control+y');
      expect(isMoving(game)).to.equal(true);
      await change(game);
      await game.updateComplete;
      expect(game.state.moves).to.equal(moves);
      await expectAtRest(game);
      expect(page.errors).to.eql([]);
    });
  }

  it('by the New Game button is made during the opening deal', async () => {
    const { game } = await openLayout(SIMPLE, SLOW);
    await game.newGame({ seed: 1 });
    await mouse.click(buttonOf(game, 'New game'));
    expect([isMoving(game), game.state.seed === 1]).to.eql([true, false]);
    await expectAtRest(game);
  });

  it('by the stock is made while the last row is still on its way', async () => {
    const { game } = await openLayout(SIMPLE, SLOW);
    await mouse.click(feltPoint(game));
    await keys.press('d');
    await mouse.click(stockOf(game));
    expect(actionsOf(game)).to.eql(['deal', 'deal']);
  });

  itNeeds('touch')('by a finger is made on a card that is still on its way', async () => {
    const { game } = await openLayout(SIMPLE, { ...SLOW, head: '<style>body { height: 3000px }</style>' });
    game.play(MOVE);
    await expectAtRest(game);
    const path = movePoints(game, { from: 1, to: 3, count: 2 });
    game.undo();
    await expectAtRest(game);
    game.redo();
    await painted();
    await touch.drag(...path);
    expect(actionsOf(game)).to.eql([MOVE, { from: 1, to: 3, count: 2 }]);
  });

  it('by a tap or a drag is made while cards are in flight, on the card that belongs there', async () => {
    const { game } = await openLayout(SIMPLE, SLOW);
    const [home, target] = [tapPoint(game), cardPoint(game, 1)];
    for (const [input, move] of [
      [() => mouse.drag(home, target), MOVE],
      [() => mouse.click(home), TAPPED],
    ]) {
      game.play(TAPPED);
      await expectAtRest(game);
      game.undo();
      await game.updateComplete;
      expect(isMoving(game)).to.equal(true);
      await input();
      expect(actionsOf(game)).to.eql([move]);
      game.undo();
    }
  });

  it('of its look alone leaves a drag going', async () => {
    const { game } = await openLayout();
    const held = await hold(game);
    Object.assign(game, { theme: 'dark', controls: 'none', lang: 'de' });
    await game.updateComplete;
    await keys.press('h');
    await mouse.move(shifted(held.to, 0, 5));
    expect(markedColumns(game)).to.eql([1, 3]);
    await expectUnder({ ...held, grip: { ...held.grip, x: held.card.offsetWidth / 2 } }, shifted(held.to, 0, 5));
    await mouse.up(cardPoint(game, 1));
    expect(actionsOf(game)).to.eql([MOVE]);
    await expectAtRest(game);
  });
});
