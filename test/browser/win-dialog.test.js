import {
  axeViolations,
  buttonOf,
  change,
  choose,
  click,
  dialogOf,
  dialogText,
  expect,
  press,
  rowsOf,
  shownText,
  until,
  untilDialog,
  win,
  winOf,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';
import { firstOf } from '../support/quick.js';

async function featsOf(game, ...how) {
  win(game, ...how);
  await game.updateComplete;
  await untilDialog(game, 'You won');
  return [...dialogOf(game).querySelectorAll('li')].map(({ textContent }) => textContent);
}

describe('the win dialog', () => {
  it('leads with the result, and adds up the score when asked', async () => {
    const { game } = await openStillGame();
    win(game);
    const text = await untilDialog(game, 'New best');
    expect(text)
      .to.match(/^You won! Score 2,733 Moves 67 Time 5:00 New best!.* New game/)
      .and.not.contain('bonus');
    await click(game, () => dialogOf(game).querySelector('summary'), 'the arithmetic');
    await untilDialog(game, 'Speed bonus');
    expect(rowsOf(game).map((cells) => cells.join(' '))).to.eql([
      ...['Start 500', 'Moves (67) −67', 'Runs (4) +400', 'Win +1,000', 'Speed bonus (5:00) +900', 'Score 2,733'],
    ]);
    win(game);
    await untilDialog(game, 'Time 5:00 New game');
    expect(shownText(game)).to.contain('2 wins · Best 2,733');
  });

  it('has no leaderboard of one, and offers today’s deal where `controls` allows it', async () => {
    const { game } = await openStillGame('controls="stats"');
    win(game);
    expect(await untilDialog(game, 'You won')).not.to.match(/Today’s deal|All deals|Place/);
    game.controls = 'new';
    await untilDialog(game, 'everyone gets the same cards');
    await press(game, 'Today’s deal');
    expect(game.state.day).to.equal(new Date().toLocaleDateString('sv'));
  });

  it('says what is special about the win, among those of its variant and suit count', async () => {
    const { game } = await openStillGame();
    expect(await featsOf(game, { undos: 1 }, winOf('spider', 1))).to.eql(['New best!']);
    expect(await featsOf(game, { hints: 1 })).to.eql(['New best!', '2 wins in a row', 'No undo']);
    expect(await featsOf(game, { seconds: 299 })).to.eql(['New best!', 'Fastest yet']);
    expect(await featsOf(game, {}, winOf('spiderette', 2))).to.eql([
      'New best!',
      '3 wins in a row',
      'No hints, no undo',
    ]);
    game.restart();
    game.play('deal');
    game.restart();
    expect(await featsOf(game, { seconds: 299, undos: 2 })).to.eql([]);
    expect(await featsOf(game, { seconds: 0, assisted: true })).to.eql([]);
  });

  it('offers a review only where `controls` has it', async () => {
    const { game } = await openStillGame('controls="new review"');
    win(game);
    await untilDialog(game, 'You won');
    expect(dialogText(game)).to.contain('New game Review');
    await change(game, { controls: 'new' });
    expect(buttonOf(game, 'Review')).to.equal(undefined);
  });

  it('shows the slot `win` in place of the points, whenever it is filled', async () => {
    const { game } = await openStillGame();
    const stars = Object.assign(game.ownerDocument.createElement('p'), { slot: 'win', textContent: '8 stars' });
    const points = () => /Score 2,733|New best|adds up/.test(dialogText(game));
    game.append(stars);
    await game.updateComplete;
    expect(stars.checkVisibility()).to.equal(false);

    win(game);
    await untilDialog(game, 'Moves 67');
    const [inner, outer] = [stars, dialogOf(game)].map((element) => element.getBoundingClientRect());
    expect([inner.height > 0, inner.top > outer.top, inner.bottom < outer.bottom, points()]).to.eql([
      true,
      true,
      true,
      false,
    ]);
    stars.remove();
    await until(points);
    await change(game, { scoring: 'none' });
    game.append(stars);
    await until(() => stars.checkVisibility());
  });
});

describe('axe finds nothing in the win and the statistics', () => {
  for (const theme of firstOf(['felt', 'light', 'dark'])) {
    it(`in ${theme}, 280 px wide`, async () => {
      const page = await openStillGame(`theme="${theme}" style="width: 280px; height: 600px"`);
      const { game } = page;
      const violations = () =>
        axeViolations(page, undefined, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] });
      for (const seconds of [300, 200]) win(game, { seconds });
      await click(game, () => dialogOf(game)?.querySelector('summary'), 'the arithmetic');
      expect(await violations(), 'win').to.eql([]);
      game.command('stats');
      for (const tab of ['Statistics', 'Leaderboard', 'Games']) {
        await choose(game, tab);
        expect(await violations(), tab).to.eql([]);
      }
    });
  }
});
