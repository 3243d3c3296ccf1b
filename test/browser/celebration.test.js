import { buttonOf, choose, dialogOf, press } from '../support/api.js';
import {
  emulateMedia,
  expect,
  itNeeds,
  keys,
  mouse,
  partsOf,
  pointIn,
  settle,
  tapCard,
  touch,
  until,
} from '../support/browser.js';
import { ALMOST_WON, openLayout, WINNING_MOVE } from '../support/positions.js';

const SLOW = { attributes: 'style="--spider-duration: 60s"' };
const isCelebrating = (game) => partsOf(game, 'card').length > 100;
const phaseOf = (game) => ({ cards: isCelebrating(game), dialog: !!dialogOf(game) });
const CARDS = { cards: true, dialog: false };
const DIALOG = { cards: false, dialog: true };

async function win(options) {
  const { page, game } = await openLayout(ALMOST_WON, options);
  game.play(WINNING_MOVE);
  await game.updateComplete;
  return { page, game };
}

describe('a win', () => {
  it('fills the table with cards, and only then opens its dialog', async () => {
    const { game } = await win(SLOW);
    expect(phaseOf(game)).to.eql(CARDS);
    for (const animation of game.shadowRoot.getAnimations()) animation.currentTime = 11 * 60_000;
    const boxes = partsOf(game, 'card').map((card) => card.getBoundingClientRect());
    const board = partsOf(game, 'board')[0].getBoundingClientRect();
    const spread = (from, to) => Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
    expect(spread('left', 'right') / board.width).to.be.within(0.9, 1.2);
    expect(spread('top', 'bottom') / board.height).to.be.within(0.9, 1.2);
    await settle(game);
    expect(phaseOf(game)).to.eql(DIALOG);
  });

  for (const [name, pointer, test] of [
    ['click', mouse, it],
    ['tap', touch, itNeeds('touch')],
  ]) {
    test(`is not cut short by the winning ${name}, but by the next, which presses nothing else`, async () => {
      const { game } = await openLayout(ALMOST_WON, SLOW);
      await tapCard(game, 1, -1, { pointer });
      await game.updateComplete;
      expect(phaseOf(game)).to.eql(CARDS);
      await pointer.click(partsOf(game, 'board')[0]);
      await until(() => dialogOf(game), 'the dialog');
      expect([phaseOf(game), game.state.status]).to.eql([DIALOG, 'won']);
    });
  }

  it('keeps its result when a double click cuts it short over the dialog’s New game', async () => {
    const first = await win({ attributes: 'style="--spider-duration: 0s"' });
    const point = pointIn(await until(() => dialogOf(first.game) && buttonOf(dialogOf(first.game), 'New game')));
    first.page.close();
    const { game } = await win(SLOW);
    await mouse.doubleClick(point);
    await game.updateComplete;
    expect([phaseOf(game), game.state.status]).to.eql([DIALOG, 'won']);
  });

  for (const key of ['Escape', 'Space']) {
    it(`is cut short by ${key}, which does nothing else`, async () => {
      const { game } = await win(SLOW);
      game.focus();
      await keys.press(key);
      await game.updateComplete;
      expect([phaseOf(game), game.state.status]).to.eql([DIALOG, 'won']);
    });
  }

  it('opens no dialog over a game that the page deals meanwhile', async () => {
    const { game } = await win(SLOW);
    await game.newGame();
    await settle(game);
    expect(phaseOf(game)).to.eql({ cards: false, dialog: false });
  });

  itNeeds('media')('is a still picture under reduced motion', async () => {
    await emulateMedia({ reducedMotion: true });
    const { game } = await win();
    expect([phaseOf(game), game.shadowRoot.getAnimations()]).to.eql([CARDS, []]);
    await until(() => dialogOf(game), 'the dialog');
    expect(phaseOf(game)).to.eql(DIALOG);
  });

  it('opens its dialog at once with a duration of zero', async () => {
    expect(phaseOf((await win({ attributes: 'style="--spider-duration: 0s"' })).game)).to.eql(DIALOG);
  });

  it('opens its dialog at once with animation off', async () => {
    const { game } = await openLayout(ALMOST_WON);
    await press(game, 'Settings');
    await choose(game, 'Off');
    await press(game, 'Close');
    game.play(WINNING_MOVE);
    await game.updateComplete;
    expect(phaseOf(game)).to.eql(DIALOG);
  });

  it('is not celebrated again when it is resumed', async () => {
    const { page } = await win({ attributes: 'seed="1" style="--spider-duration: 60s"' });
    const { record } = page.game;
    page.game.load(record);
    await page.game.updateComplete;
    expect([page.game.state.status, isCelebrating(page.game)]).to.eql(['won', false]);
  });
});

describe('a finished run', () => {
  it('gets a burst of its suit at its pile, which an undo takes away', async () => {
    const [run, ace] = ALMOST_WON.columns;
    const { game } = await openLayout({ columns: [run, ace, run, ace], stock: '' }, SLOW);
    const sparks = () => game.shadowRoot.querySelectorAll('.spark').length;
    game.play(WINNING_MOVE);
    await game.updateComplete;
    expect(sparks()).to.be.above(0);
    game.undo();
    expect(sparks()).to.equal(0);
  });
});
