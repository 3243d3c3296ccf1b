import {
  axeViolations,
  buttonOf,
  cardsOf,
  choose,
  deepAll,
  dialogText,
  expect,
  failureOf,
  itNeeds,
  keys,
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
import { tableOf, TRAP } from '../support/coach.js';
import { firstOf, slow } from '../support/quick.js';

const panelOf = (game) => deepAll(game, 'spider-review')[0];
const scrubberOf = (game) => deepAll(game, 'input[type=range]')[0];
const reviewText = (game) => panelOf(game)?.shadowRoot.querySelector('section')?.innerText.replace(/\s+/g, ' ') ?? '';
const untilReview = (game, text) => until(() => reviewText(game).includes(text), `the review to say "${text}"`);

async function reviewTrap(attributes = '', options = {}) {
  const page = await openLayout(TRAP, attributes, options);
  playAll(page.game, ['deal', move(0, 1)]);
  await press(page.game, 'Review', 'Review the game');
  await untilReview(page.game, 'The hints');
  return page;
}

/** Wins a game, and reviews it without a search. */
async function reviewWin() {
  const page = await openGame('', watchingWorkers());
  page.window.workers.changes.timeMs = 0;
  win(page.game);
  page.game.command('review');
  await untilReview(page.game, 'No shorter win');
  return page;
}

describe('the review', () => {
  it('says first that it makes the game assisted, and can be declined', async () => {
    const { game, window } = await openGame(SHORT_GAME, watchingWorkers());
    expect(game.command('review')).to.equal(false);
    game.play('deal');
    await press(game, 'Review');
    expect(dialogText(game)).to.contain('assisted');
    await press(game, 'Cancel');
    expect([game.state.assisted, window.workers.started, panelOf(game)]).to.eql([false, 0, undefined]);
    await press(game, 'Review', 'Review the game');
    expect([game.state.assisted, !!panelOf(game)]).to.eql([true, true]);
  });

  it('names the turning point, the move made, one that wins, and what the hints would have done', async () => {
    const { game } = await reviewTrap();
    expect(reviewText(game)).to.match(
      /Move 1 lost the game.* You played A deal from the stock This wins Ace of spades onto 2 of spades The hints, which don’t peek, would have kept the win/,
    );
    expect([scrubberOf(game).value, spokenText(game).includes('Move 1 lost the game')]).to.eql(['0', true]);
  });

  it('scrubs by key and pointer, and leaves the live game, its record and its events alone', async () => {
    const { game } = await reviewTrap();
    const [record, events] = [timeless(game.record), recordEvents(game)];
    const opening = shownCards(game);
    const spoken = () => scrubberOf(game).ariaValueText;
    expect(spoken()).to.equal('Move 1/2: Can be won. Next: A deal from the stock.');
    await keys.press('End');
    await settle(game);
    const live = shownCards(game);
    expect(live).not.to.eql(opening);
    expect(spoken()).to.contain('The end: Lost');
    await mouse.click(pointIn(scrubberOf(game), 0.5));
    await until(() => spoken().startsWith('Move 2/2: Lost'));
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
    await press(game, 'Review');
    await untilReview(game, 'You won in');
    await settle(game);
    expect([shownCards(game).length, game.state.assisted]).to.eql([7, false]);
    expect(counters()).to.eql([]);
    await press(game, 'Try again from here');
    expect([game.state.variant, game.state.assisted, panelOf(game)]).to.eql(['spiderette', true, undefined]);
  });

  it('warns too where a past game has the cards of the live one', async () => {
    const { game } = await reviewWin();
    game.restart();
    await press(game, 'Statistics');
    await choose(game, 'Games');
    await press(game, 'Review');
    expect([dialogText(game).includes('assisted'), panelOf(game)]).to.eql([true, undefined]);
  });

  it('takes the live game back to try again, and keeps redo', async () => {
    const { game } = await reviewTrap();
    await press(game, 'Try again from here');
    expect([panelOf(game), game.state.moves, game.state.canRedo]).to.eql([undefined, 0, true]);
    await tapCard(game, 1);
    await until(() => game.state.moves === 1);
  });

  slow(it)('plays the win from the turning point at "Show me", and that win is not counted', async () => {
    const { game } = await reviewTrap();
    await press(game, 'Show me');
    await until(() => game.state.status === 'won');
    expect([game.record.actions[0], game.stats.won]).to.eql([move(1, 0), 0]);
  });

  it('counts slips, and leads to each', async () => {
    const { game } = await openLayout(tableOf('SH', 'AS | 7H', 'AH | 8S', '2S | 8H', '2H | 4S', '3S | 5H', '3H | 5S'));
    playAll(game, [move(0, 1), move(3, 4)]);
    await press(game, 'Review', 'Review the game');
    await untilReview(game, 'Onto another suit, when its own was free 2');
    await until(() => !buttonOf(game, 'Cancel'), 'the search to end');
    for (const text of [
      '1/2 You played 7 of hearts onto 8 of spades You passed over 7 of hearts onto 8 of hearts',
      '2/2',
    ]) {
      await press(game, /^Onto another suit/);
      await untilReview(game, text);
    }
    expect(scrubberOf(game).value).to.equal('1');
  });

  it('runs in a worker, which Cancel, Close, a move and removal each end', async () => {
    const { game, window } = await openGame(SHORT_GAME, watchingWorkers(true));
    game.load(recordOf(winOf(), { left: 20, assisted: true }));
    const stops = [
      () => press(game, 'Cancel'),
      () => press(game, 'Close the review'),
      () => game.undo(),
      () => game.remove(),
    ];
    for (const stop of stops) {
      game.command('review');
      await untilReview(game, 'Going through the game');
      expect([window.workers.alive.size, reviewText(game).includes('lost')]).to.eql([1, false]);
      await stop();
      await until(() => !window.workers.alive.size);
    }
  });

  it('says that it was cancelled, and keeps the focus', async () => {
    const { game } = await openGame(SHORT_GAME, watchingWorkers(true));
    game.load(recordOf(winOf(), { left: 20, assisted: true }));
    game.command('review');
    (await until(() => buttonOf(game, 'Cancel'))).focus();
    await keys.press('Enter');
    await untilReview(game, 'The search was stopped early.');
    expect(reviewText(game)).not.to.match(/no win was found/i);
    expect(panelOf(game).shadowRoot.activeElement?.type).to.equal('range');
  });

  it('leaves a win as it was, even while it shows one', async () => {
    const { game } = await reviewWin();
    const [record, stats] = [game.record, game.stats];
    const opening = shownCards(game);
    await press(game, 'Show me');
    await until(() => String(shownCards(game)) !== String(opening));
    await press(game, /^Stop/, 'Close the review');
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

  it('is offered when the game is lost, unless the page leaves it out', async () => {
    const { game } = await openLayout({ columns: ['AS 3S 4S 6S 7S 8S TS JS QS | 9S', '| 2S'], stock: 'KS 5S' });
    game.play('deal');
    await untilMessage(game, 'No moves are left');
    const offers = () =>
      [...buttonOf(game, 'Take me back').parentElement.children].map(({ textContent }) => textContent);
    expect(offers()).to.contain('Review');
    game.controls = 'undo solver';
    await game.updateComplete;
    expect(offers()).not.to.contain('Review');
  });

  for (const [width, height] of firstOf([
    [280, 500],
    [600, 380],
    [1280, 800],
  ])) {
    it(`covers no card, and axe finds nothing, at ${width} by ${height}`, async () => {
      const page = await reviewTrap(`style="width: ${width}px; height: ${height}px"`, { width, height });
      await settle(page.game);
      const panel = panelOf(page.game).getBoundingClientRect();
      const cards = [0, 1].flatMap((column) => cardsOf(page.game, column)).concat(stockOf(page.game));
      const covered = cards
        .map((card) => card.getBoundingClientRect())
        .filter(({ right, bottom }) => right > panel.left && bottom > panel.top);
      expect([covered, await axeViolations(page)]).to.eql([[], []]);
    });
  }
});

describe('review()', () => {
  it('reviews the live game in one worker however often it is asked, and makes it assisted', async () => {
    const { game, window } = await openLayout(TRAP, 'controls="none"', watchingWorkers());
    game.play('deal');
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
