import { axeViolations, deepAll, expect, messageOf, openGame, settle, tapCard, until } from '../support/browser.js';
import { layoutOf, press, setUp } from '../support/positions.js';

const GOAL = /^Build runs of one suit/;
const MIXED = /^Cards of mixed suits/;
const STOCK = /^Out of moves/;

const tipOf = (game) =>
  deepAll(game, '.tip')
    .find((tip) => tip.checkVisibility())
    ?.textContent.trim() ?? '';

/** The first move is in suit, the second is mixed, and after the third only a deal is left. */
const LAYOUT = layoutOf('9H | 2S', '3S', '9D | 6H', '7S', '9C | JS', 'QS');
const move = (from) => ({ from, to: from + 1, count: 1 });

async function tipAfter(game, action) {
  game.play(action);
  await settle(game);
  return tipOf(game);
}

describe("a newcomer's tips", () => {
  it('begin with the goal, which takes no focus and stands in the way of no move', async () => {
    const page = await openGame('suits="4" seed="1"');
    await settle(page.game);
    expect(tipOf(page.game)).to.match(GOAL);
    expect([page.document.activeElement.localName, await axeViolations(page)]).to.eql(['body', []]);
    await tapCard(page.game, 1);
    expect(page.game.state.moves).to.equal(1);
  });

  it('explain a mixed sequence as it is made, and the stock once no move is left, and each only once', async () => {
    const page = await openGame();
    const tipsOfGame = async ({ game }) => {
      await setUp(game, LAYOUT);
      return [await tipAfter(game, move(0)), await tipAfter(game, move(2)), await tipAfter(game, move(4))];
    };
    const [first, second] = await tipsOfGame(page);
    expect(first).to.equal('');
    expect(second).to.match(MIXED);
    page.game.undo();
    expect(await tipAfter(page.game, move(4))).to.match(STOCK);
    page.game.undo();
    await page.reload();
    expect([tipOf(page.game), ...(await tipsOfGame(page))]).to.eql(['', '', '', '']);
  });

  it('keep the goal through another suit count, a dialog and a reload, until a move', async () => {
    const page = await openGame();
    await press(page.game, '2 suits');
    expect(tipOf(page.game)).to.match(GOAL);
    await press(page.game, 'Help');
    await press(page.game, 'Close');
    expect(tipOf(page.game)).to.match(GOAL);
    await page.reload();
    expect(tipOf(page.game)).to.match(GOAL);
    expect(await tipAfter(page.game, 'deal')).to.equal('');
    await page.reload();
    expect(tipOf(page.game)).to.equal('');
  });

  it('give way to a message', async () => {
    const { game } = await openGame('seed="1"');
    await tapCard(game, 0, 0);
    await settle(game);
    expect([messageOf(game), tipOf(game)]).to.eql(['A face-down card can’t be moved.', '']);
  });

  it('are off without the help control, and then not for someone who has stored games', async () => {
    const { game } = await openGame('controls="undo"');
    expect([tipOf(game), await tipAfter(game, 'deal')]).to.eql(['', '']);
    const later = await openGame('seed="2"');
    await setUp(later.game, layoutOf('6H', '7S'));
    expect([tipOf(later.game), await tipAfter(later.game, move(0))]).to.eql(['', '']);
  });

  it('wait until a hidden game is shown', async () => {
    const { game } = await openGame('hidden');
    game.hidden = false;
    expect(await until(() => tipOf(game), 'a tip')).to.match(GOAL);
  });
});
