import '../../dist/lib/core/table/board.js';
import { play } from '../../dist/lib/engine/index.js';
import { all, expect, fixture, GEOMETRY, heard, html, POSITION, update } from '../support/fixtures.js';

const MOVE = { from: 0, to: 1, count: 2 };

const open = () =>
  fixture(html`<spider-solitaire-board .position=${POSITION} .geometry=${GEOMETRY}></spider-solitaire-board>`);
const cardOf = (board, column, index) => all(all(board, 'spider-column')[column], '.card').at(index);
const marksOf = (board) => all(board, 'spider-column').map(({ endMark }) => endMark);

describe('<spider-solitaire-board>', () => {
  it('asks for a move or a deal, and leaves the position to its parent', async () => {
    const board = await open();
    const events = heard(board, 'action');
    cardOf(board, 0, -2).click();
    all(all(board, 'spider-stock')[0], 'button')[0].click();
    await board.updateComplete;
    expect(events.map(([, action]) => action)).to.eql([MOVE, 'deal']);
    expect(cardOf(board, 0, -1).dataset.card).to.equal('4S');
  });

  it('says why a card can not be picked up', async () => {
    const board = await open();
    const events = heard(board, 'refusal', 'pick-up');
    cardOf(board, 0, 0).click();
    cardOf(board, 2, 0).click();
    expect(events).to.eql([
      ['refusal', ['face-down']],
      ['refusal', ['not-a-sequence']],
    ]);
  });

  it('moves the cursor, picks up and puts down by keys, and leaves other keys alone', async () => {
    const board = await open();
    const events = heard(board, 'remark', 'action');
    board.focus();
    expect(['arrowup', 'enter', 'x'].map((key) => board.pressKey(key))).to.eql([true, true, false]);
    await board.updateComplete;
    expect(marksOf(board)).to.eql([undefined, 'target', undefined, 'target']);
    for (const key of ['arrowright', 'enter']) board.pressKey(key);
    expect(events).to.eql([
      ['remark', '4 of spades, sequence of 2.'],
      ['remark', ['pickedUp', { cards: '5 of spades down to 4 of spades' }]],
      ['remark', ['canGo', { columns: '2 or 4' }]],
      ['remark', '6 of spades, 1 face down.'],
      ['action', MOVE],
    ]);
  });

  it('marks a hint, and the spaces that hold up a deal', async () => {
    const board = await open();
    await update(board, { hint: { action: MOVE }, marksSpaces: true });
    expect([marksOf(board), all(board, 'spider-column')[0].hinted]).to.eql([
      [undefined, 'hinted', undefined, 'wanted'],
      2,
    ]);
  });

  it('has set off the cards of a change by the time that its update is complete', async () => {
    const board = await open();
    const { position, steps } = play(POSITION, MOVE);
    await update(board, { position, steps, beatMs: 60_000 });
    const flying = [cardOf(board, 1, -1), cardOf(board, 0, -1), cardOf(board, 2, -1)];
    expect(flying.map((card) => card.getAnimations().length)).to.eql([1, 1, 0]);
  });
});
