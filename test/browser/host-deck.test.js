// The attribute `deck`, with the faces of the brand example.
import { cardsOf, expect, openGame, settle, until } from '../support/api.js';
import { longColumnLayout } from '../support/long-column.js';

const DECK = '/demo/examples/coffee/{card}.svg';
const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const pictureOf = (card) => /\w\w(?=\.svg)/.exec(styleOf(card).backgroundImage)?.[0];
const showsOwnIndex = (card) => styleOf(card.querySelector('[part=index]')).opacity === '1';
const fetchedBy = (page) =>
  page.window.performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.svg'));

async function open(deck, options) {
  const page = await openGame(
    `suits="4" seed="1" deck="${deck}" style="height: 100vh; --spider-duration: 0s"`,
    options,
  );
  await settle(page.game);
  return page;
}

describe('a deck', () => {
  it('is fetched whole, shows on face-up cards only, and keeps their dimming and names', async () => {
    const page = await open(DECK);
    const { game } = page;
    await until(() => fetchedBy(page).length === 52);
    game.play('deal');
    await settle(game);
    const [back, covered, end] = [0, -2, -1].map((at) => cardsOf(game, 0).at(at));
    await until(() => pictureOf(end) && pictureOf(covered));
    expect([back, covered, end].map(pictureOf)).to.eql([undefined, covered.dataset.card, end.dataset.card]);
    expect([covered, end].map((card) => styleOf(card).backgroundImage.split('linear-gradient').length)).to.eql([3, 2]);
    expect([showsOwnIndex(end), end.ariaLabel.includes(' of ')]).to.eql([false, true]);

    await game.newGame({ layout: longColumnLayout() });
    await settle(game);
    expect(showsOwnIndex(cardsOf(game, 0)[5]), 'in a crowded column').to.equal(true);
    game.deck = null;
    await settle(game);
    expect(pictureOf(cardsOf(game, 0).at(-1))).to.equal(undefined);
  });

  it('has our index across the top on a phone, and takes an address with escaped braces', async () => {
    const { game } = await open(encodeURI(DECK), { width: 375, height: 667 });
    const end = cardsOf(game, 0).at(-1);
    await until(() => pictureOf(end));
    expect(showsOwnIndex(end)).to.equal(true);
    const { backgroundSize, backgroundPositionY, height } = styleOf(end);
    const hidden = parseFloat(backgroundSize.split(' ')[1]) - parseFloat(backgroundPositionY.split(',').at(-1));
    expect(hidden / parseFloat(height), 'the share of the picture under it').to.be.closeTo(0.25, 0.01);
  });

  for (const [deck, why] of [
    ['/nowhere/{card}.svg', 'could not be loaded'],
    ['/cards/', 'with {card} in it'],
  ]) {
    it(`at ${deck} leaves our own faces, with one warning`, async () => {
      const page = await open(deck);
      await until(() => page.warnings.length);
      const end = cardsOf(page.game, 0).at(-1);
      expect([pictureOf(end), showsOwnIndex(end)]).to.eql([undefined, true]);
      expect(page.warnings.splice(0).map((text) => text.includes(why))).to.eql([true]);
    });
  }
});
