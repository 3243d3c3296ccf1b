import {
  atDate,
  buttonOf,
  choose,
  dialogOf,
  dialogText,
  expect,
  keys,
  LAST_MOVE,
  messageOf,
  NEARLY_LOST,
  NEARLY_WON,
  openGame,
  openLayout,
  press,
  shownText,
  spokenText,
  submit,
  unfold,
  untilDialog,
  untilMessage,
} from '../support/api.js';
import { firstOf } from '../support/quick.js';

describe('the toolbar', () => {
  it('picks suits for the deal number of the host, or else for a random deal', async () => {
    const { game } = await openGame('seed="7"');
    await game.newGame({ seed: 99 });
    await press(game, '4 suits');
    expect(game.state).to.include({ suits: 4, seed: 7 });
    expect([buttonOf(game, '4 suits').ariaPressed, game.suits]).to.eql(['true', 1]);
    expect(shownText(game)).to.contain('Deal 7 · Spider · 4 suits');
    const { game: unseeded } = await openGame();
    await unseeded.newGame({ seed: 2_000_000 });
    await press(unseeded, '2 suits');
    expect([unseeded.state.suits, unseeded.state.seed === 2_000_000]).to.eql([2, false]);
  });

  it('deals a random game without asking when none is under way', async () => {
    const { game } = await openGame('suits="2" seed="2000000"');
    await press(game, 'New game');
    expect([game.state.suits, game.state.seed === 2_000_000, dialogText(game)]).to.eql([2, false, '']);
  });

  for (const [name, answer] of firstOf([
    ['New game', 'Yes, start a new game'],
    ['Restart', 'Yes, restart this deal'],
    ['2 suits', 'Yes, switch to 2 suits'],
  ])) {
    it(`asks before ${name} gives up a game`, async () => {
      const { game } = await openGame();
      game.play('deal');
      const { id } = game.record;
      await press(game, name);
      expect(dialogText(game)).to.contain('Give up this game?');
      await press(game, 'Keep playing', name);
      await keys.press('Escape');
      await game.updateComplete;
      expect([game.record.id, game.state.moves, dialogText(game)]).to.eql([id, 1, '']);
      await press(game, name, answer);
      expect([game.record.id === id, game.state.moves, dialogText(game)]).to.eql([false, 0, '']);
    });
  }

  it("offers the host's deal, today's, a typed one and the variants", async () => {
    const { game } = await openGame('seed="7"', atDate('2026-03-14T12:00'));
    await game.newGame({ seed: '2026-03-14' });
    const daily = game.state.seed;
    await game.newGame({ seed: 'spinnerets' });
    const word = game.state.seed;
    await press(game, 'Choose a deal', /Today/);
    expect(game.state.seed).to.equal(daily);
    await press(game, 'Choose a deal');
    await submit(game, ' Spinnerets ');
    expect(game.state.seed).to.equal(word);
    game.play('deal');
    await press(game, 'Choose a deal');
    (await unfold(game, 'select')).focus();
    for (const key of ['ArrowDown', 'ArrowDown']) await keys.press(key);
    await choose(game, '2 suits');
    await press(game, /This page/);
    expect(game.state).to.include({ variant: 'spiderette', suits: 2, seed: 7 });
  });

  it('says what is wrong with a typed deal', async () => {
    const { game } = await openGame();
    const { id } = game.record;
    await press(game, 'Choose a deal');
    expect(buttonOf(game, /This page/)).to.equal(undefined);
    for (const text of [' ', 'x'.repeat(1001)]) {
      await submit(game, text);
      expect([dialogText(game).includes('Type a number or a word'), game.record.id]).to.eql([true, id]);
    }
  });
});

describe('the end of a game', () => {
  it('announces a win, and offers a new game', async () => {
    const { game } = await openLayout(NEARLY_WON, 'style="--spider-duration: 0s"');
    game.play(LAST_MOVE);
    await untilDialog(game, 'You won!');
    expect([spokenText(game).includes('You won!'), dialogOf(game).contains(buttonOf(game, 'New game'))]).to.eql([
      true,
      true,
    ]);
    await press(game, 'New game');
    expect([game.state.status, game.state.variant, dialogText(game)]).to.eql(['playing', 'spider', '']);
  });

  it('announces a loss, again after a reload, and offers a way out', async () => {
    const page = await openLayout(NEARLY_LOST);
    page.game.play('deal');
    await untilMessage(page.game, 'No moves are left');
    expect(spokenText(page.game)).to.contain('No moves are left');
    await page.reload();
    const { game } = page;
    await untilMessage(game, 'No moves are left');
    expect(buttonOf(game, 'Take me back').className).to.equal('primary');
    await press(game, 'Undo');
    expect([game.state.status, messageOf(game)]).to.eql(['playing', '']);
  });

  it('offers Restart as the way on from a loss where the host allows no new game', async () => {
    const { game } = await openLayout(NEARLY_LOST, 'controls="restart"');
    const inToolbar = buttonOf(game, 'Restart');
    game.play('deal');
    await untilMessage(game, 'No moves are left');
    expect([buttonOf(game, 'Restart') === inToolbar, buttonOf(game, 'Undo')]).to.eql([false, undefined]);
    await press(game, 'Restart', /^Yes/);
    expect(game.state).to.include({ status: 'playing', moves: 0 });
  });
});
