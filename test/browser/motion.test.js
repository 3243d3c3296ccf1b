import {
  cardsOf,
  deepAll,
  emulateMedia,
  expect,
  itNeeds,
  openGame,
  partsOf,
  settle,
  shownCards,
  until,
} from '../support/browser.js';

/** One move lifts a run and turns a card; another after it wins. */
const TWO_RUNS = {
  columns: ['AH | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS', 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H'],
  stock: '',
};
const LIFT = { from: 1, to: 0, count: 1 };
const WIN = { from: 0, to: 2, count: 1 };
const TURN = { from: 1, to: 8, count: 1 };

const animationsOf = (game) =>
  [game, ...deepAll(game, '*')].flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? []);
const corner = (element) => [element.getBoundingClientRect().x, element.getBoundingClientRect().y].map(Math.round);

/** Does something on a table at rest, and returns its animations, held at their start. */
async function animated(game, act) {
  await settle(game);
  await act();
  await game.updateComplete;
  const animations = animationsOf(game);
  for (const animation of animations) animation.pause();
  return Object.assign(animations, {
    cards: animations.map(({ effect }) => effect.target).filter((target) => target.part.contains('card')),
    end: () => animations.forEach((animation) => animation.finish()),
  });
}

describe('motion', () => {
  it('deals the opening cards out of the stock', async () => {
    const { game } = await openGame('suits="4" seed="1"');
    const deal = await animated(game, () => game.restart());
    expect(deal.cards).to.have.length(54);
    const stockTop = corner(partsOf(partsOf(game, 'stock')[0], 'card').at(-1));
    for (const card of deal.cards) expect(corner(card)).to.eql(stockTop);
  });

  it('flies a moved card from where it lay, turns the one under it, and flies it back on undo', async () => {
    const { game } = await openGame('suits="4" seed="1"');
    await settle(game);
    const home = corner(cardsOf(game, 1).at(-1));
    const move = await animated(game, () => game.play(TURN));
    expect(corner(cardsOf(game, 8).at(-1))).to.eql(home);
    expect(move.cards).to.include(cardsOf(game, 1).at(-1));
    move.end();
    const away = corner(cardsOf(game, 8).at(-1));
    expect(away[0]).to.equal(corner(cardsOf(game, 8)[0])[0]);

    const undo = await animated(game, () => game.undo());
    expect(corner(cardsOf(game, 1).at(-1))).to.eql(away);
    undo.end();
    expect(corner(cardsOf(game, 1).at(-1))).to.eql(home);
  });

  it('deals a row, and takes it back', async () => {
    const { game } = await openGame('seed="1"');
    const deal = await animated(game, () => game.play('deal'));
    expect(deal.cards).to.include.members(shownCards(game).map((_, column) => cardsOf(game, column).at(-1)));
    expect((await animated(game, () => game.undo())).cards.length).to.be.at.least(10);
  });

  it('flies a run off, and leaves no stray card behind', async () => {
    const { game } = await openGame();
    await game.newGame({ layout: TWO_RUNS });
    const run = await animated(game, () => game.play(LIFT));
    expect(run.cards.length).to.be.at.least(13);
    run.end();
    const win = await animated(game, () => game.play(WIN));
    expect(win.cards.length).to.be.at.least(13);
    win.end();
    await settle(game);
    await until(() => partsOf(game, 'card').length === 2, 'only the two kings to be left');
  });

  it('puts a run back whole when it is undone in flight', async () => {
    const { game } = await openGame('style="--spider-duration: 60s"');
    await game.newGame({ layout: TWO_RUNS });
    await settle(game);
    const drawn = () => partsOf(game, 'card').map((card) => [card.part.value, card.dataset.card, ...corner(card)]);
    const before = drawn();
    await animated(game, () => game.play(LIFT));
    game.undo();
    await settle(game);
    await until(() => drawn().length <= before.length, 'the ghost of the turned card to go');
    expect(drawn()).to.eql(before);
  });

  it('takes the next action at once, however long the animation', async () => {
    const { game } = await openGame('suits="4" seed="1" style="--spider-duration: 60s"');
    await animated(game, () => game.play(TURN));
    expect(game.play('deal')).to.eql({ ok: true });
    await settle(game);
    expect(partsOf(game, 'card')).to.have.length(64 + 4);
  });

  it('does not deal a resumed game out again', async () => {
    const page = await openGame('seed="1" style="--spider-duration: 60s"');
    page.game.play('deal');
    await page.reload();
    expect(animationsOf(page.game)).to.be.empty;
  });

  async function expectStill(game) {
    for (const act of [
      () => game.newGame({ layout: TWO_RUNS }),
      () => game.hint(),
      () => game.play(LIFT),
      () => game.play(WIN),
    ]) {
      expect((await animated(game, act)).cards).to.be.empty;
    }
    expect(game.state.status).to.equal('won');
  }

  it('is still with a duration of zero', async () => {
    await expectStill((await openGame('style="--spider-duration: 0s"')).game);
  });

  itNeeds('media')('is still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    await expectStill((await openGame()).game);
  });
});
