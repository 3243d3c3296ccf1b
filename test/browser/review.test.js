import {
  buttonOf,
  choose,
  deepAll,
  expect,
  failureOf,
  itNeeds,
  keys,
  messageOf,
  mouse,
  move,
  openGame,
  openLayout,
  partsOf,
  playAll,
  pointIn,
  press,
  recordEvents,
  recordOf,
  settle,
  SHORT_GAME,
  shownCards,
  sleep,
  spokenText,
  stockOf,
  tapCard,
  timeless,
  touch,
  until,
  untilMessage,
  watchingWorkers,
  win,
  winOf,
} from '../support/api.js';
import { panelOf, panelText, scrubberOf, untilPanel } from '../support/coach-panel.js';
import { TRAP } from '../support/coach.js';
import { slow } from '../support/quick.js';

const ASK = /^Can I still win/;
const ASK_SHORTER = /^Was there a shorter win/;

async function reviewTrap(attributes = '', options = {}) {
  const page = await openLayout(TRAP, attributes, options);
  playAll(page.game, ['deal', move(0, 1)]);
  await press(page.game, 'Coach', ASK);
  await press(page.game, /^You played/);
  return page;
}

/** Wins a game, and reviews it without a search. */
async function reviewWin() {
  const page = await openGame('', watchingWorkers());
  page.window.workers.changes.timeMs = 0;
  win(page.game);
  page.game.command('review');
  await press(page.game, ASK_SHORTER);
  await untilPanel(page.game, 'No shorter win');
  return page;
}

describe('the page of the coach that sees every card', () => {
  it('says first that it makes the game assisted, and says so only once', async () => {
    const { game } = await openLayout(TRAP);
    expect(game.command('review')).to.equal(false);
    game.play('deal');
    game.command('solver');
    await untilPanel(game, 'sets no record');
    await press(game, 'Close the coach');
    expect([game.state.assisted, panelOf(game)]).to.eql([false, undefined]);
    await press(game, 'Coach', ASK);
    await untilPanel(game, 'This wins');
    await press(game, 'Close the coach');
    game.command('solver');
    await untilPanel(game, 'Can I still win?');
    expect([game.state.assisted, panelText(game).includes('no record')]).to.eql([true, false]);
  });

  it('names a proven turning point, the move made and one that wins, in one numbering', async () => {
    const { game } = await reviewTrap();
    expect(panelText(game)).to.match(
      /Can be won Before move 1\/2 .*Move 1 lost the game.* You played A new row from the stock This wins Ace of spades onto 2 of spades/,
    );
    expect([scrubberOf(game).value, spokenText(game).includes('Move 1 lost the game')]).to.eql(['0', true]);
  });

  it('says when time ran out, blames no move, and looks longer', async () => {
    const { game, window } = await openLayout(TRAP, '', watchingWorkers());
    playAll(game, ['deal', move(0, 1)]);
    window.workers.changes.timeMs = 0;
    game.command('solver');
    await press(game, ASK);
    expect(await untilPanel(game, 'Time ran out')).not.to.match(/lost the game|You played/);
    expect(game.state.assisted).to.equal(false);
    delete window.workers.changes.timeMs;
    await press(game, 'Look longer');
    await untilPanel(game, 'Move 1 lost the game');
  });

  it('scrubs by key and pointer, and leaves the live game, its record and its events alone', async () => {
    const { game } = await reviewTrap();
    const [record, events] = [timeless(game.record), recordEvents(game)];
    const opening = shownCards(game);
    const spoken = () => scrubberOf(game).ariaValueText;
    expect(spoken()).to.equal('Before move 1/2: Can be won. Next: A new row from the stock.');
    scrubberOf(game).focus();
    await keys.press('End');
    await settle(game);
    const live = shownCards(game);
    expect(live).not.to.eql(opening);
    expect(spoken()).to.contain('Now: Lost');
    await mouse.click(pointIn(scrubberOf(game), 0.5));
    await until(() => spoken().startsWith('Before move 2/2: Lost'));
    await press(game, 'Previous move');
    await tapCard(game, 1);
    await mouse.click(stockOf(game));
    await keys.press('d', 'u', 'Enter', 'Enter');
    await settle(game);
    expect(shownCards(game)).to.eql(opening);
    await keys.press('Escape');
    await settle(game);
    expect([panelOf(game), shownCards(game), timeless(game.record), events.length]).to.eql([
      undefined,
      live,
      record,
      0,
    ]);
  });

  for (const [name, pointer, test] of [
    ['mouse', mouse, it],
    ['finger', touch, itNeeds('touch')],
  ]) {
    test(`follows a ${name} that is dragged along the graph`, async () => {
      const { game } = await reviewWin();
      const scrubber = scrubberOf(game);
      await pointer.drag(pointIn(scrubber, 0.1), pointIn(scrubber, 0.75), { steps: 5 });
      await settle(game);
      expect(scrubber.valueAsNumber).to.be.closeTo(0.75 * winOf().actions.length, 1);
    });
  }

  it('shows a past game of another variant, and keeps the live one to try it again', async () => {
    const { game } = await reviewWin();
    await game.newGame({ variant: 'spider', seed: 5 });
    game.play('deal');
    const counters = () =>
      deepAll(partsOf(game, 'toolbar')[0], '.counters small').map(({ textContent }) => textContent);
    await press(game, 'Statistics');
    expect(counters()).to.eql(['Score', 'Moves', 'Time']);
    await choose(game, 'Games');
    await press(game, 'Review', ASK_SHORTER);
    await untilPanel(game, 'You won in');
    await settle(game);
    expect([shownCards(game).length, game.state.assisted]).to.eql([7, false]);
    expect(counters()).to.eql([]);
    expect(
      ['undo', 'restart', 'share'].filter((name) => game.command(name)),
      'they are about the live game',
    ).to.eql([]);
    await press(game, 'Try again from here');
    expect([game.state.variant, game.state.assisted, panelOf(game)]).to.eql(['spiderette', true, undefined]);
  });

  it('warns too where a past game has the cards of the live one', async () => {
    const { game } = await reviewWin();
    game.restart();
    await press(game, 'Statistics');
    await choose(game, 'Games');
    await press(game, 'Review', ASK_SHORTER);
    expect([panelText(game).includes('no record'), game.state.assisted]).to.eql([true, false]);
    await press(game, ASK_SHORTER);
    await until(() => game.state.assisted);
  });

  it('takes the live game back, keeps redo, and lights the move that wins', async () => {
    const { game } = await reviewTrap();
    await press(game, 'Back to the analysis', 'Try again from here');
    expect([panelOf(game), game.state.moves, game.state.canRedo]).to.eql([undefined, 0, true]);
    await untilMessage(game, 'Ace of spades onto 2 of spades');
    await tapCard(game, 1);
    await until(() => game.state.moves === 1);
  });

  slow(it)('plays the win from the turning point at "Show me", and that win is not counted', async () => {
    const { game } = await reviewTrap();
    await press(game, 'Show me');
    await until(() => game.state.status === 'won');
    expect([game.record.actions[0], game.stats.won]).to.eql([move(1, 0), 0]);
  });

  it('runs in a worker, which Cancel, Close, a move and removal each end', async () => {
    const { game, window } = await openGame(SHORT_GAME, watchingWorkers(true));
    game.load(recordOf(winOf(), { left: 60, assisted: true }));
    const stops = [
      () => press(game, 'Cancel'),
      () => press(game, 'Close the coach'),
      () => game.undo(),
      () => game.remove(),
    ];
    for (const stop of stops) {
      game.command('solver');
      await press(game, ASK);
      await untilPanel(game, 'Looking for a win');
      expect([window.workers.alive.size, panelText(game).includes('lost')]).to.eql([1, false]);
      await stop();
      await until(() => !window.workers.alive.size);
      // The next press is at the same point, and must not pass for a second press.
      await sleep(750);
    }
  });

  it('says that it was cancelled, and keeps the focus', async () => {
    const { game } = await openGame(SHORT_GAME, watchingWorkers(true));
    game.load(recordOf(winOf(), { left: 60, assisted: true }));
    game.command('solver');
    await press(game, ASK);
    (await until(() => buttonOf(game, 'Cancel'))).focus();
    await keys.press('Enter');
    await untilPanel(game, 'The coach was stopped early.');
    expect(panelText(game)).not.to.match(/no win was found/i);
    expect(panelOf(game).shadowRoot.activeElement).not.to.equal(null);
  });

  it('leaves a win as it was, even while it shows one', async () => {
    const { game } = await reviewWin();
    const [record, stats] = [game.record, game.stats];
    const opening = shownCards(game);
    await press(game, 'Show me', 'Pause', 'One move', 'One move');
    await until(() => String(shownCards(game)) !== String(opening));
    await untilPanel(game, /Before move ([3-9]|\d\d)\//);
    await press(game, /^Stop/, 'Close the coach');
    expect([game.record, game.stats, record.assisted, stats.won]).to.eql([record, stats, false, 1]);
  });

  it('tries a won game again as practice', async () => {
    const { game } = await reviewWin();
    const { id } = game.record;
    await press(game, 'Next move', 'Try again from here');
    expect([game.state.moves, game.state.assisted, game.record.id === id]).to.eql([1, true, false]);
    playAll(game, winOf().actions.slice(1));
    expect([game.state.status, game.stats.won]).to.eql(['won', 1]);
  });

  it('gives back the message of a lost game as it closes', async () => {
    const { game } = await openLayout({ columns: ['AS 3S 4S 6S 7S 8S TS JS QS | 9S', '| 2S'], stock: 'KS 5S' });
    game.play('deal');
    await untilMessage(game, 'No moves are left');
    await press(game, 'Coach');
    await untilPanel(game, 'Can I still win?');
    expect(messageOf(game)).to.equal('');
    await press(game, 'Close the coach');
    await untilMessage(game, 'No moves are left');
  });
});

describe('review()', () => {
  it('reviews the live game in one worker however often it is asked, and makes it assisted', async () => {
    const { game, window } = await openLayout(TRAP, 'controls="none"', watchingWorkers());
    game.play('deal');
    await untilMessage(game, 'You are stuck');
    window.workers.started = 0;
    const [found, again] = await Promise.all([game.review(), game.review()]);
    expect(Object.keys(found)).to.eql(['lastWinnable', 'line', 'firstLost', 'shortest']);
    expect([found.lastWinnable, found.firstLost, again]).to.eql([0, 1, found]);
    expect([window.workers.started, game.state.assisted, panelOf(game)]).to.eql([1, true, undefined]);
    game.undo();
    playAll(game, found.line);
    expect(game.state.status).to.equal('won');
  });

  it('leaves a win as it was', async () => {
    const { game } = await openGame(SHORT_GAME);
    const { actions } = win(game);
    expect(await game.review({ timeMs: 0 })).to.eql({
      lastWinnable: actions.length,
      line: [],
      firstLost: null,
      shortest: actions.length,
    });
    expect([game.state.assisted, game.stats.won]).to.eql([false, 1]);
  });

  it('rejects bad options and when aborted, and proves nothing if the table changes first', async () => {
    const { game, window } = await openGame(SHORT_GAME, watchingWorkers(true));
    expect(await failureOf(game.review(5))).to.contain('review: expected');
    expect(await failureOf(game.review({ timeMs: -1 }))).to.contain('timeMs: expected');
    const stop = new window.AbortController();
    const failure = failureOf(game.review({ signal: stop.signal }));
    stop.abort(new Error('enough'));
    expect(await failure).to.equal('enough');
    const found = game.review();
    game.play('deal');
    expect(await found).to.eql({ lastWinnable: null, line: [], firstLost: null, shortest: null });
    expect([window.workers.alive.size, game.state.assisted]).to.eql([0, false]);
  });

  it('searches on the main thread where the page allows no worker', async () => {
    const { game } = await openLayout(TRAP, '', { csp: "default-src 'none'; script-src 'self'" });
    game.play('deal');
    expect(await game.review()).to.include({ lastWinnable: 0, firstLost: 1 });
  });
});
