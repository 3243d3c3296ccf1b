import { askSolver, panelText, untilPanel } from '../support/coach-panel.js';
import { LONG_WAY, TRAP } from '../support/coach.js';
import {
  buttonOf,
  deepAll,
  difference,
  expect,
  holdLongTimers,
  keys,
  messageOf,
  move,
  NEARLY_LOST,
  NEARLY_WON,
  openGame,
  openLayout,
  playAll,
  press,
  recordOf,
  screenshot,
  settle,
  SHORT_GAME,
  spokenText,
  tapCard,
  until,
  untilDialog,
  untilMessage,
  watchingWorkers,
  winOf,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';
import { slow } from '../support/quick.js';

describe('"Can I still win?"', () => {
  it('says first what it costs, and then says yes or no', async () => {
    const { game } = await openLayout(NEARLY_WON);
    await press(game, 'Coach');
    expect([panelText(game).includes('sets no record'), game.state.assisted]).to.eql([true, false]);
    await press(game, /^Can I still win/);
    await untilPanel(game, 'Yes, you can still win');
    expect([game.state.assisted, !!buttonOf(game, 'Show me')]).to.eql([true, true]);
    await game.newGame({ layout: NEARLY_LOST });
    await askSolver(game);
    await untilPanel(game, 'can’t be won');
  });

  it('shows progress, can be cancelled, stops at a move, and admits when it cannot tell', async () => {
    const { game, window } = await openGame('suits="4" seed="7"', watchingWorkers(true));
    for (const stop of [() => press(game, 'Cancel'), () => keys.press('Escape'), () => game.play('deal')]) {
      await askSolver(game);
      await until(
        () => deepAll(game, 'progress').length === 1 && window.workers.alive.size === 1,
        'the search to show',
      );
      await stop();
      await until(() => !window.workers.alive.size && !deepAll(game, 'progress').length);
    }
    window.workers.changes.timeMs = 0;
    window.workers.release();
    await askSolver(game);
    await untilPanel(game, 'could not tell');
    expect(game.state.assisted).to.equal(false);
  });

  it('offers the way back to the last position that can be won', async () => {
    const { game } = await openLayout(TRAP);
    playAll(game, ['deal', move(0, 1)]);
    await askSolver(game);
    await untilPanel(game, /No, there is no win from here.*This wins/);
    await press(game, 'Take me back');
    await untilMessage(game, 'Back 2 moves. Here you dealt a row.');
    expect([game.state.moves, game.state.assisted]).to.eql([0, true]);
  });

  it('gives no answer about a position that a listener has left', async () => {
    const { game } = await openLayout(TRAP);
    game.addEventListener('spider-change', () => game.play('deal'), { once: true });
    await askSolver(game);
    await until(() => game.state.moves);
    await game.updateComplete;
    expect(panelText(game) + messageOf(game) + spokenText(game)).not.to.contain('Yes');
  });
});

describe('"Take me back"', () => {
  it('undoes to the latest winnable position, says how far, and keeps redo', async () => {
    const { game } = await openLayout(TRAP);
    playAll(game, ['deal', move(0, 1)]);
    await askSolver(game, 'Take me back');
    await untilMessage(game, 'Back 2 moves.');
    expect([game.state.moves, game.state.assisted, game.redo(), game.redo()]).to.eql([0, true, true, true]);
  });

  it('gives way to Hint where a win is still there, and says when there never was one', async () => {
    const { game } = await openLayout(TRAP);
    game.play(move(1, 0));
    await askSolver(game, 'Hint');
    await untilMessage(game, /onto|into|Deal/);
    expect(game.state.moves).to.equal(1);
    await game.newGame({ layout: NEARLY_LOST });
    game.play('deal');
    await untilMessage(game, 'No moves are left.');
    await press(game, 'Take me back');
    await untilMessage(game, 'even from the start');
  });
});

describe('"Show me"', () => {
  slow(it)('plays the solution, with pause, step and speed, and the win is not counted', async () => {
    const { game } = await openGame();
    game.load(recordOf(winOf(), { left: 30 }));
    await askSolver(game, 'Show me', 'One move');
    const { moves } = game.state;
    await press(game, 'One move', 'One move', 'Speed 1×', 'Speed 2×', 'Speed 4×');
    expect(game.state.moves).to.equal(moves + 2);
    await press(game, 'Play');
    await until(() => game.state.status === 'won', 'the solution to be played', 45_000);
    await untilDialog(game, 'not counted as your win');
    expect([game.stats.won, messageOf(game)]).to.eql([0, '']);
  });

  slow(it)('waits under a dialog and while the game is paused, and then goes on', async () => {
    const { game, window } = await openGame(SHORT_GAME);
    await askSolver(game, 'Show me', 'Speed 1×');
    const timers = holdLongTimers({ window }, 200);
    await press(game, 'Speed 2×');
    for (const [hide, show] of [
      [() => game.command('help'), () => press(game, 'Close')],
      [() => (game.paused = true), () => (game.paused = false)],
    ]) {
      hide();
      await game.updateComplete;
      const { moves } = game.state;
      timers.fire();
      expect(game.state.moves).to.equal(moves);
      await show();
      await until(() => (timers.fire(), game.state.moves > moves));
    }
  });

  it('keeps its controls beside a hint', async () => {
    const { game } = await openGame(SHORT_GAME);
    await askSolver(game, 'Show me', 'One move', 'Hint');
    const { moves } = game.state;
    expect(messageOf(game)).to.match(/onto|into|Deal/);
    await press(game, 'One move');
    expect(game.state.moves).to.equal(moves + 1);
  });

  slow(it)('ends when the player takes over', async () => {
    const { game } = await openGame(SHORT_GAME);
    for (const takeOver of [() => tapCard(game, 6), () => keys.press('u')]) {
      await askSolver(game, 'Show me', 'One move');
      await takeOver();
      await until(() => !buttonOf(game, 'One move'));
      expect(messageOf(game)).not.to.contain('to go');
    }
  });
});

describe('"Finish"', () => {
  it('is offered once no card is hidden, and its win counts', async () => {
    const { game } = await openStillGame(SHORT_GAME);
    game.command('solver');
    await untilPanel(game, 'Can I still win?');
    expect(buttonOf(game, 'Finish')).to.equal(undefined);
    await press(game, 'Close the coach');
    const hidden = ({ columns, stock }) => stock || columns.some((column) => /^\w/.test(column));
    for (const action of winOf().actions) if (hidden(game.state.layout)) game.play(action);
    await untilMessage(game, 'No card is hidden');
    await press(game, 'Finish');
    await untilDialog(game, 'You won');
    expect([game.state.assisted, game.stats.won]).to.eql([false, 1]);
  });

  it('is not offered where there is none', async () => {
    const layout = { columns: ['| AS 3S 7S 9S JS KS', '| 2S 6S 8S QS TS'], stock: '4S 5S' };
    const { game, window } = await openLayout(layout, '', watchingWorkers());
    game.play('deal');
    await until(() => window.workers.answered);
    await untilMessage(game, 'You are stuck');
    expect([buttonOf(game, 'Finish'), game.state.assisted]).to.eql([undefined, false]);
  });

  it('is offered only in the coach’s panel for a layout that never had a hidden card', async () => {
    const { game } = await openLayout(NEARLY_WON);
    await press(game, 'Coach', 'Finish');
    await until(() => game.state.status === 'won');
    expect(game.state.assisted).to.equal(false);
  });
});

describe('a hint', () => {
  it('shows on the table and says why, and H again gives the next', async () => {
    const page = await openGame('seed="1"');
    const { game } = page;
    await settle(game);
    const plain = await screenshot(page);
    await press(game, 'Hint');
    const first = await untilMessage(game, /of spades onto .+ of spades: it .+\./);
    expect([first.includes('column'), /onto .+ From column \d+ to column \d+/.test(spokenText(game))]).to.eql([
      false,
      true,
    ]);
    await settle(game);
    expect(difference(plain, await screenshot(page))).to.be.above(0);
    await keys.press('h');
    await until(() => messageOf(game) !== first);
    expect([game.record.hints, game.state.assisted, game.play(game.hint().action).ok]).to.eql([2, false, true]);
  });

  it('speaks each hint differently, even for two cards alike', async () => {
    const { game } = await openGame('seed="7"');
    const [actions, texts] = [new Set(), new Set()];
    for (let asked = 0; asked < 8; asked++) {
      actions.add(JSON.stringify(game.hint().action));
      await game.updateComplete;
      texts.add(spokenText(game));
    }
    expect(texts.size).to.equal(actions.size);
  });

  it('says what its plan gains, and offers each next step to a player who follows it', async () => {
    const { game } = await openLayout(LONG_WAY);
    const { plan } = game.hint();
    await untilMessage(game, `${plan.length} moves to turn a card. First: `);
    expect(plan.length).to.equal(3);
    await tapCard(game, plan[0].from, -plan[0].count);
    await untilMessage(game, '2 moves to turn a card. Next: ');
    await tapCard(game, plan[1].from, -plan[1].count);
    await untilMessage(game, ': it turns a card over.');
    await tapCard(game, plan[2].from, -plan[2].count);
    await until(() => game.state.moves === 3);
    expect([game.record.actions, game.record.hints]).to.eql([plan, 1]);
    expect(messageOf(game)).not.to.contain('onto');
  });

  it('previews the steps of its plan in turn', async () => {
    const { game } = await openLayout(LONG_WAY);
    await settle(game);
    game.hint();
    await game.updateComplete;
    const ghosts = deepAll(game, '.ghosts .card');
    const animations = ghosts.flatMap((ghost) => ghost.getAnimations());
    function shownAt(share) {
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = share * animation.effect.getTiming().duration;
      }
      return ghosts.filter((ghost) => getComputedStyle(ghost).opacity > 0.5).length;
    }
    expect([0.15, 0.45, 0.75].map(shownAt)).to.eql([1, 2, 3]);
  });

  it('sends a tapped card where it shows, even where a tap would pick another place', async () => {
    const { game } = await openGame('suits="4" seed="2"');
    for (let asked = 1; asked <= 5; asked++) {
      let hint;
      for (let count = 0; count < asked; count++) hint = game.hint();
      if (hint.action === 'deal') continue;
      await tapCard(game, hint.action.from, -hint.action.count);
      await until(() => game.state.moves);
      expect(game.record.actions).to.eql([hint.action]);
      game.undo();
    }
  });

  it('is worded as the host says', async () => {
    const { game } = await openGame('seed="1"');
    game.strings = { hintStep: 'Try {move}', hintFirst: 'Try {move}' };
    game.hint();
    await untilMessage(game, 'Try ');
  });

  it('says when nothing is left, and offers one way out', async () => {
    const { game } = await openLayout(NEARLY_LOST);
    game.play('deal');
    expect(game.hint()).to.equal(null);
    await untilMessage(game, 'No useful move is left');
    const offers = buttonOf(game, 'Take me back').parentElement;
    expect([...offers.children].map(({ className }) => className)).to.eql(['primary']);
  });
});
