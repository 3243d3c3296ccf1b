import {
  cardPoint,
  cardsOf,
  dragAction,
  expect,
  itNeeds,
  keys,
  messageOf,
  mouse,
  pen,
  pointIn,
  recordEvents,
  settle,
  stockOf,
  tapCard,
  touch,
  until,
} from '../support/browser.js';
import {
  actionsOf,
  dialogOf,
  expectAtRest,
  feltPoint,
  layoutOf,
  markedColumns,
  MOVE,
  openLayout,
  press,
  selectedCards,
  setUp,
  shifted,
  TAPPED,
  tapPoint,
} from '../support/positions.js';

describe('tapping a card', () => {
  for (const [what, columns, to] of [
    ['its own suit before a longer sequence of another', ['', '8H 7H 6H', '6S'], 3],
    ['any card before an empty column', ['', 'KS', '6H'], 3],
    ['an empty column last, the leftmost', ['KS', '', ''], 2],
    ['the longest sequence of its own suit', ['6S', '8H 7H 6S', '7S 6S'], 3],
    ['the longest sequence of another suit', ['6H', '7D 6D', '8S 7S 6H'], 2],
    ['the leftmost of equals', ['KS', '7S 6S', '7S 6S'], 2],
    ['a sequence by its face-up cards alone', ['6S', '8S 7S | 6S'], 1],
  ]) {
    it(`picks ${what}`, async () => {
      const { game } = await openLayout(layoutOf('QS | 5S', ...columns));
      await tapCard(game, 0);
      expect(actionsOf(game)).to.eql([{ from: 0, to, count: 1 }]);
    });
  }

  for (const [name, pointer, test] of [
    ['mouse', mouse, it],
    ['finger', touch, itNeeds('touch')],
    ['pen', pen, itNeeds('pen')],
  ]) {
    test(`takes the cards on it along, though the ${name} slips a little`, async () => {
      const { game } = await openLayout();
      await pointer.drag(tapPoint(game), shifted(tapPoint(game), 2, 1), { steps: 1 });
      expect(actionsOf(game)).to.eql([TAPPED]);
      await expectAtRest(game);
    });
  }

  it('says why a card stays, and does nothing for the felt', async () => {
    const { game } = await openLayout();
    await mouse.click(feltPoint(game, 0));
    expect(messageOf(game)).to.equal('');
    for (const [column, index, why] of [
      [4, -1, 'only into an empty column'],
      [0, 0, 'face-down'],
      [5, 1, 'one suit'],
    ]) {
      await tapCard(game, column, index);
      expect(messageOf(game)).to.contain(why);
    }
    expect(game.state.moves).to.equal(0);
  });

  itNeeds('otherButtons')('does nothing for the middle button', async () => {
    const { game } = await openLayout();
    await mouse.down(tapPoint(game), 'middle');
    await mouse.up(undefined, 'middle');
    expect([game.state.moves, messageOf(game)]).to.eql([0, '']);
  });

  itNeeds('touch')('only spreads a crowded column under a long press', async () => {
    const crowded = 'KS KH QS QH JS JH TS TH 9S 9H 8S 8H 7S 7H 6S 6H 4S 4H 3S 3H 2S 2H AS AH 5S';
    const { game } = await openLayout(layoutOf(crowded, '6D'), { width: 667, height: 375 });
    const strip = () => pointIn(cardsOf(game, 0)[11], 0, 0).y - pointIn(cardsOf(game, 0)[10], 0, 0).y;
    const before = strip();
    await touch.down(cardPoint(game, 0, 10));
    await until(() => strip() > before + 3, 'the column to spread');
    await touch.up();
    expect([game.state.moves, messageOf(game)]).to.eql([0, '']);
  });
});

describe('tap to choose', () => {
  async function openChoosing(layout) {
    const { game } = await openLayout(layout);
    await press(game, 'Settings');
    await mouse.click([...dialogOf(game).querySelectorAll('label')].find((label) => /Chooses/.test(label.textContent)));
    await keys.press('Escape');
    return game;
  }

  it('marks the cards and their targets, and moves them where a plain tap would not', async () => {
    const game = await openChoosing();
    await tapCard(game, 0, -2);
    expect([selectedCards(game), markedColumns(game), game.state.moves]).to.eql([['5S', '4S'], [1, 3], 0]);
    await tapCard(game, 1, 0);
    expect([selectedCards(game), markedColumns(game), actionsOf(game)]).to.eql([[], [], [MOVE]]);
  });

  it('reaches an empty column with part of a sequence, after a change of mind', async () => {
    const game = await openChoosing(layoutOf('7S 6S 5S', '8S', '', ''));
    await tapCard(game, 0, 0);
    await tapCard(game, 0, 1);
    await mouse.click(feltPoint(game, 3));
    expect(actionsOf(game)).to.eql([{ from: 0, to: 3, count: 2 }]);
  });

  it('lets go on a second tap, on Escape, on a refusal and on a drag', async () => {
    const game = await openChoosing();
    for (const letGo of [
      () => mouse.click(shifted(tapPoint(game), 25)),
      () => keys.press('Escape'),
      () => tapCard(game, 2),
      () => dragAction(game, { from: 3, to: 5, count: 1 }),
    ]) {
      await tapCard(game, 0, -2);
      expect(selectedCards(game)).to.eql(['5S', '4S']);
      await letGo();
      expect([selectedCards(game), markedColumns(game)], String(letGo)).to.eql([[], []]);
    }
    expect(actionsOf(game)).to.eql([{ from: 3, to: 5, count: 1 }]);
  });
});

describe('the stock', () => {
  for (const [name, deal] of [
    ['a tap', (game) => mouse.click(stockOf(game))],
    ['Space', () => keys.press('Space')],
  ]) {
    it(`refuses ${name} while columns are empty, and marks them until the next move`, async () => {
      const { game } = await openLayout(layoutOf('KS QS JS', '', '4S 9S', ''));
      const events = recordEvents(game);
      game.focus();
      await deal(game);
      await settle(game);
      expect(events.of('spider-refuse').map(({ action, reason }) => [action, reason])).to.eql([
        ['deal', 'empty-column'],
      ]);
      expect([messageOf(game), markedColumns(game)]).to.eql([
        'Fill the empty columns before you deal a row. Any card will do.',
        [1, 3],
      ]);
      await dragAction(game, { from: 0, to: 1, count: 1 });
      expect([messageOf(game), markedColumns(game)]).to.eql(['', []]);
    });
  }

  it('says so when it is empty', async () => {
    const { game } = await openLayout();
    await setUp(game, { columns: ['KS QS JS TS 9S 8S', '7S 6S 5S 4S 3S 2S AS'], stock: '' });
    await mouse.click(stockOf(game));
    expect(messageOf(game)).to.equal('The stock is empty.');
  });
});
