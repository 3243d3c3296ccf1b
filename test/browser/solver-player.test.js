import {
  buttonOf,
  deepAll,
  dialogText,
  difference,
  expect,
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
  tapCard,
  until,
  untilDialog,
  untilMessage,
  watchingWorkers,
  winOf,
} from '../support/api.js';

/** Moving the ace wins it in a few actions, while dealing first loses it. */
const TRAP = {
  columns: ['| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', '| KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AS'],
  stock: 'AH 2H',
};

describe('"Can I still win?"', () => {
  it('warns of assistance first, and then says yes or no', async () => {
    const { game } = await openLayout(NEARLY_WON);
    await press(game, 'Solver');
    expect([dialogText(game).includes('this game is assisted'), game.state.assisted]).to.eql([true, false]);
    await press(game, 'Can I still win?');
    await untilMessage(game, 'Yes, you can still win');
    expect([game.state.assisted, !!buttonOf(game, 'Show me')]).to.eql([true, true]);
    await game.newGame({ layout: NEARLY_LOST });
    await press(game, 'Solver', 'Can I still win?');
    await untilMessage(game, 'No, there is no win');
  });

  it('shows progress, can be cancelled, stops at a move, and admits when it cannot tell', async () => {
    const { game, window } = await openGame('suits="4" seed="7"', watchingWorkers(true));
    for (const stop of [() => press(game, 'Cancel'), () => keys.press('Escape'), () => keys.press('d')]) {
      await press(game, 'Solver', 'Can I still win?');
      expect([deepAll(game, '[role=progressbar]').length, window.workers.alive.size]).to.eql([1, 1]);
      await stop();
      await until(() => !window.workers.alive.size && !messageOf(game));
    }
    window.workers.changes.timeMs = 0;
    window.workers.release();
    await press(game, 'Solver', 'Can I still win?');
    await untilMessage(game, 'could not tell');
    expect(game.state.assisted).to.equal(false);
  });

  it('gives no answer about a position that a listener has left', async () => {
    const { game } = await openLayout(TRAP);
    game.addEventListener('spider-change', () => game.play('deal'), { once: true });
    await press(game, 'Solver', 'Can I still win?');
    await until(() => game.state.moves);
    await game.updateComplete;
    expect(messageOf(game)).not.to.contain('Yes');
  });
});

describe('"Take me back"', () => {
  it('undoes to the latest winnable position, says how far, and keeps redo', async () => {
    const { game } = await openLayout(TRAP);
    playAll(game, ['deal', move(0, 1)]);
    await press(game, 'Solver', 'Take me back');
    await untilMessage(game, 'Took you back 2 moves,');
    expect([game.state.moves, game.state.assisted, game.redo(), game.redo()]).to.eql([0, true, true, true]);
  });

  it('stays put where a win is still there, and after a warning says when there never was one', async () => {
    const { game } = await openLayout(TRAP);
    game.play(move(1, 0));
    await press(game, 'Solver', 'Take me back');
    await untilMessage(game, 'Yes, you can still win');
    expect(game.state.moves).to.equal(1);
    await game.newGame({ layout: NEARLY_LOST });
    game.play('deal');
    await press(game, 'Take me back');
    expect([dialogText(game).includes('this game is assisted'), game.state.assisted]).to.eql([true, false]);
    await press(game, 'Take me back');
    await untilMessage(game, 'even from the start');
  });
});

describe('"Show me"', () => {
  it('plays the solution, with pause, step and speed, and the win is not counted', async () => {
    const { game } = await openGame();
    game.load(recordOf(winOf(), { left: 30 }));
    await press(game, 'Solver', 'Show me', 'Pause');
    const { moves } = game.state;
    await press(game, 'Step', 'Step', 'Speed 1×', 'Speed 2×', 'Speed 4×');
    expect(game.state.moves).to.equal(moves + 2);
    await press(game, 'Play');
    await until(() => game.state.status === 'won', 'the solution to be played', 45_000);
    await untilDialog(game, 'this win is not counted');
    expect([game.stats.won, messageOf(game)]).to.eql([0, '']);
  });

  it('ends when the player takes over', async () => {
    const { game } = await openGame(SHORT_GAME);
    for (const takeOver of [() => tapCard(game, 6), () => keys.press('u')]) {
      await press(game, 'Solver', 'Show me', 'Step');
      await takeOver();
      await until(() => !buttonOf(game, 'Step'));
      expect(messageOf(game)).not.to.contain('to go');
    }
  });
});

describe('"Finish"', () => {
  it('is offered once no card is hidden, and its win counts', async () => {
    const { game } = await openGame(SHORT_GAME);
    await press(game, 'Solver');
    expect(buttonOf(game, 'Finish')).to.equal(undefined);
    await press(game, 'Close');
    const hidden = ({ columns, stock }) => stock || columns.some((column) => /^\w/.test(column));
    for (const action of winOf().actions) if (hidden(game.state.layout)) game.play(action);
    await untilMessage(game, 'No card is hidden');
    await press(game, 'Finish');
    await untilDialog(game, 'You won');
    expect([game.state.assisted, game.stats.won]).to.eql([false, 1]);
  });

  it('says when it finds none, without assisting', async () => {
    const { game } = await openLayout({ columns: ['| AS 3S 4S 6S 7S 8S TS JS QS 9S', '| 2S KS 5S'], stock: '' });
    await press(game, 'Solver', 'Finish');
    await untilMessage(game, 'No finish was found');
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
    const first = await untilMessage(game, /from column \d+ to \d+: it .+\./);
    await settle(game);
    expect(difference(plain, await screenshot(page))).to.be.above(0);
    await keys.press('h');
    await until(() => messageOf(game) !== first);
    expect([game.record.hints, game.state.assisted, game.play(game.hint().action).ok]).to.eql([2, false, true]);
  });

  it('words each hint differently, even for two cards alike', async () => {
    const { game } = await openGame('seed="7"');
    const [actions, texts] = [new Set(), new Set()];
    for (let asked = 0; asked < 8; asked++) {
      actions.add(JSON.stringify(game.hint().action));
      await game.updateComplete;
      texts.add(messageOf(game));
    }
    expect(texts.size).to.equal(actions.size);
  });

  it('says when nothing is left, and offers ways on', async () => {
    const { game } = await openLayout(NEARLY_LOST);
    game.play('deal');
    expect(game.hint()).to.equal(null);
    await untilMessage(game, 'No useful move is left');
    const offers = buttonOf(game, 'Take me back').parentElement;
    expect(['Undo', 'New game'].map((name) => offers.contains(buttonOf(game, name)))).to.eql([true, true]);
  });
});
