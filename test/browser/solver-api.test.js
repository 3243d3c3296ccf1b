import { dealsOfGrade } from '../../dist/lib/features/catalogue/catalogue.js';
import {
  addGame,
  change,
  choose,
  createGame,
  expect,
  failureOf,
  holdTime,
  LAST_MOVE,
  messageOf,
  NEARLY_LOST,
  NEARLY_WON,
  openGame,
  openLayout,
  openPage,
  playAll,
  press,
  recordEvents,
  SHORT_GAME,
  shownText,
  until,
  untilMessage,
  watchingWorkers,
  winOf,
} from '../support/api.js';

const searching = ({ window }) => until(() => window.workers.alive.size, 'a search to start');

describe('solve', () => {
  it('runs in a worker, only when asked, and its verdict makes the game assisted for good', async () => {
    const page = await openGame(SHORT_GAME, watchingWorkers());
    const { workers } = page.window;
    page.game.hint();
    expect([workers.started, page.game.state.assisted]).to.eql([0, false]);
    const { verdict, actions } = await page.game.solve();
    expect([verdict, workers.answered, workers.alive.size]).to.eql(['winnable', 1, 0]);
    page.game.restart();
    await page.reload();
    const { game } = page;
    expect(shownText(game)).to.contain('With the coach');
    playAll(game, actions);
    expect(game.state).to.include({ status: 'won', assisted: true });
    expect(game.stats).to.include({ played: 1, won: 1, bestScore: 0, bestSeconds: null, streak: 1 });
    await game.newGame();
    expect(game.state.assisted).to.equal(false);
  });

  it('assists with "unwinnable", but not with "unknown" or after the win', async () => {
    const { game } = await openGame('suits="4" seed="7"');
    const outcome = async (options) => [(await game.solve(options)).verdict, game.state.assisted];
    expect(await outcome({ timeMs: 0 })).to.eql(['unknown', false]);
    await game.newGame({ layout: NEARLY_LOST });
    expect(await outcome()).to.eql(['unwinnable', true]);
    await game.newGame({ layout: NEARLY_WON });
    game.play(LAST_MOVE);
    expect(await outcome()).to.eql(['winnable', false]);
  });

  it('is about the game that the attributes stand for, even if they were only just set', async () => {
    const page = await openPage();
    const game = page.document.body.appendChild(createGame(page, { variant: 'spiderette', seed: 1 }));
    expect((await game.solve()).verdict).to.equal('winnable');
  });

  it('rejects bad options, and when aborted', async () => {
    const page = await openLayout(NEARLY_WON, '', watchingWorkers(true));
    const { game } = page;
    expect(await failureOf(game.solve(5))).to.contain('solve: expected');
    expect(await failureOf(game.solve({ timeMs: -1 }))).to.contain('timeMs: expected');
    const stop = new page.window.AbortController();
    expect(await failureOf(game.solve({ signal: stop }))).to.contain('signal: expected an AbortSignal');
    const failure = failureOf(game.solve({ signal: stop.signal }));
    await searching(page);
    stop.abort(new Error('enough'));
    expect([await failure, await failureOf(game.solve({ signal: stop.signal }))]).to.eql(['enough', 'enough']);
    expect([page.window.workers.alive.size, game.state.assisted]).to.eql([0, false]);
  });

  it('makes one search for 40 calls at once, each with its own time, signal and answer', async () => {
    const page = await openGame(SHORT_GAME, watchingWorkers(true));
    const { game, window } = page;
    const stop = new window.AbortController();
    const aborted = failureOf(game.solve({ signal: stop.signal }));
    const calls = Array.from({ length: 40 }, (_, index) => game.solve({ timeMs: 20_000 + index }));
    expect(await game.solve({ timeMs: 1 })).to.eql({ verdict: 'unknown' });
    stop.abort(new Error('enough'));
    expect(await aborted).to.equal('enough');
    window.workers.release();
    const solutions = await Promise.all(calls);
    expect([...new Set(solutions.map(({ verdict }) => verdict))]).to.eql(['winnable']);
    expect(new Set(solutions.map(({ actions }) => actions)).size).to.equal(40);
    expect([window.workers.started, window.workers.alive.size]).to.eql([1, 0]);
  });

  const CHANGES = {
    'a move': (game) => game.play('deal'),
    'an undo and a redo': (game) => game.undo() && game.redo(),
    'a restart': (game) => game.restart(),
    'another seed': (game) => (game.seed = 2),
    removal: (game) => game.remove(),
  };
  for (const [name, act] of Object.entries(CHANGES)) {
    it(`stops at ${name}, and answers "unknown"`, async () => {
      const page = await openGame(SHORT_GAME, watchingWorkers(true));
      const { game } = page;
      game.play(winOf().actions[0]);
      const solution = game.solve();
      await searching(page);
      act(game);
      expect(await solution).to.eql({ verdict: 'unknown' });
      expect([page.window.workers.alive.size, game.state.assisted]).to.eql([0, false]);
    });
  }
});

// A newcomer's one-suit `spider` deals need no search, so these are of another variant.
describe('winnable deals', () => {
  it('are proven first, without assisting, while a seed is dealt as it is', async () => {
    const page = await openGame('winnable variant="traditional" seed="7"', watchingWorkers());
    const { game, window } = page;
    expect([game.state.seed, window.workers.started]).to.eql([7, 0]);
    await change(game, { seed: null });
    expect([window.workers.answered > 0, game.state.assisted, messageOf(game)]).to.eql([true, false, '']);
    expect((await game.solve({ timeMs: 40_000 })).verdict).to.equal('winnable');
  });

  it('are the player’s choice too, and the old game stays playable during the search', async () => {
    const page = await openGame('variant="spiderette" seed="2000000"', watchingWorkers(true));
    const { game } = page;
    await press(game, 'Choose a deal');
    await choose(game, 'Winnable');
    await press(game, 'Close');
    const dealt = game.newGame();
    await untilMessage(game, 'Finding a winnable deal');
    expect([game.play('deal').ok, game.state.seed]).to.eql([true, 2_000_000]);
    page.window.workers.release();
    await dealt;
    expect([game.state.moves, game.state.seed === 2_000_000]).to.eql([0, false]);
  });

  it('are called off by a later change of game, or by removal, which resolves the promise', async () => {
    const page = await openGame('variant="traditional" seed="7"', watchingWorkers(true));
    const { game } = page;
    const events = recordEvents(game);
    for (const act of [
      () => game.newGame({ seed: 8 }),
      () => game.restart(),
      () => (game.seed = 9),
      () => game.remove(),
    ]) {
      const dealt = game.newGame({ winnable: true });
      await searching(page);
      act();
      await dealt;
      expect(page.window.workers.alive.size).to.equal(0);
    }
    expect(events.of('spider-start').map(({ state }) => state.seed)).to.eql([8, 8, 9]);
  });

  it('give way to a graded deal, which is proven too, after ten seconds', async () => {
    const page = await openPage(watchingWorkers(true));
    const pass = holdTime(page);
    const added = addGame(page, { winnable: true, suits: 4 });
    await searching(page);
    expect(page.game.state).to.equal(null);
    pass(10);
    page.window.workers.changes.timeMs = 0;
    page.window.workers.release();
    const game = await added;
    expect(game.state.suits).to.equal(4);
    expect(dealsOfGrade('spider', 'medium')).to.include(game.state.seed);
  });
});
