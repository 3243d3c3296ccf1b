// These tests never read `updateComplete` before they look, as that draws at once what would wait for a frame.
import {
  buttonOf,
  cardsOf,
  deepAll,
  expect,
  openGame,
  openPage,
  partsOf,
  settle,
  stockOf,
  until,
} from '../support/browser.js';
import { TWO_RUNS } from '../support/games.js';
import { expectAtRest, speechOf } from '../support/positions.js';

/** Lets every render that is due happen, but no frame. */
async function microtasks() {
  for (let round = 0; round < 100; round++) await null;
}

async function addGame(page, attributes = 'seed="1"') {
  page.document.body.innerHTML = `<spider-solitaire ${attributes}></spider-solitaire>`;
  await microtasks();
  return page.game;
}

const isWhole = (game) => !!buttonOf(game, 'Hint') && cardsOf(game, 0).every((card) => card.querySelector('svg'));

describe('the first frame', () => {
  it('has the cards in their final places, and the rest follows by itself', async () => {
    const game = await addGame(await openPage());
    const places = () => deepAll(game, 'spider-column').map((column) => JSON.stringify(column.getBoundingClientRect()));
    const first = places();
    expect([first.length, cardsOf(game, 0).length, isWhole(game)]).to.eql([10, 6, false]);
    await until(() => isWhole(game), 'the rest of the game');
    expect([places(), cardsOf(game, 0).at(-1).ariaLabel]).to.eql([first, '8 of spades']);
  });

  it('has the art of cards that are not dealt out', async () => {
    const game = await addGame(await openPage(), 'style="--spider-duration: 0s"');
    expect(cardsOf(game, 0).filter((card) => card.querySelector('svg'))).to.have.length(6);
  });

  it('is not waited for by updateComplete, nor for ever on a page that paints none', async () => {
    const page = await openPage();
    page.window.requestAnimationFrame = () => 0;
    const asked = await addGame(page);
    void asked.updateComplete;
    await microtasks();
    expect(isWhole(asked)).to.equal(true);
    const left = await addGame(page);
    await until(() => isWhole(left), 'the rest of the game');
  });
});

describe('a press on the stock', () => {
  async function pressStock(attributes = '') {
    const { game } = await openGame(`seed="1" ${attributes}`);
    await settle(game);
    stockOf(game).click();
    await microtasks();
    return game;
  }

  it('deals and shows that at once, and the cards and the speech follow a frame later', async () => {
    const game = await pressStock();
    expect([game.state.moves, stockOf(game).ariaLabel, cardsOf(game, 0).length]).to.eql([1, 'Deal a row, 4 left', 6]);
    await until(() => cardsOf(game, 0).length === 7 && speechOf(game).startsWith('Dealt'), 'the row');
    await expectAtRest(game);
  });

  it('does not show a run on its pile before the card that finishes it is dealt', async () => {
    const { game } = await openGame();
    await game.newGame({ layout: TWO_RUNS });
    await settle(game);
    const kings = () => partsOf(partsOf(game, 'runs')[0], 'card').length;
    stockOf(game).click();
    await microtasks();
    expect([game.state.runs, kings()]).to.eql([2, 0]);
    await until(() => kings() === 2, 'the runs');
  });

  it('shows the cards at once where they do not fly', async () => {
    expect(cardsOf(await pressStock('style="--spider-duration: 0s"'), 0)).to.have.length(7);
  });

  it('holds up no other change that comes within that frame', async () => {
    const game = await pressStock();
    game.play('deal');
    await microtasks();
    expect(cardsOf(game, 0)).to.have.length(8);
    await expectAtRest(game);
  });
});
