import {
  columnsOf,
  createGame,
  everythingStored,
  expect,
  failureOf,
  LAST_MOVE,
  loadCases,
  messageOf,
  move,
  NEARLY_LOST,
  NEARLY_WON,
  openGame,
  openLayout,
  openPage,
  recordEvents,
  recordOf,
  shownCards,
  timeless,
  winOf,
} from '../support/api.js';

/** Runs what should fail, and checks that it left the game, the storage and the page's listeners alone. */
async function expectNoTrace(attempt) {
  const { game, errors } = await openGame('seed="7"');
  game.play('deal');
  const snapshot = () => [timeless(game.state), timeless(game.record), game.stats, everythingStored()];
  const [before, events] = [snapshot(), recordEvents(game)];
  await attempt(game);
  expect([snapshot(), events.length, errors]).to.eql([before, 0, []]);
}

describe('the first game', () => {
  it('is dealt a microtask after connection, and drawn by updateComplete', async () => {
    const page = await openPage();
    const game = createGame(page, { seed: 7 });
    const events = recordEvents(game);
    page.document.body.append(game);
    expect([game.state, game.record, game.undo(), game.redo(), game.hint()]).to.eql([null, null, false, false, null]);
    expect(game.play('deal').ok).to.equal(false);
    await null;
    expect(events.types()).to.eql(['spider-start', 'spider-change']);
    await game.updateComplete;
    expect(shownCards(game).flat()).to.have.length(54);
  });

  for (const connected of [true, false]) {
    it(`gives way to newGame or load, called just ${connected ? 'after' : 'before'} connection`, async () => {
      const page = await openPage();
      for (const start of [(game) => game.newGame({ seed: 1 }), (game) => game.load(recordOf(winOf(), { left: 9 }))]) {
        const game = createGame(page, { seed: 7 });
        const events = recordEvents(game);
        if (connected) page.document.body.append(game);
        start(game);
        if (!connected) page.document.body.append(game);
        await game.updateComplete;
        expect(events.of('spider-start').map(({ state }) => state.seed)).to.eql([1]);
        expect(columnsOf(game)).to.have.length(game.state.layout.columns.length);
      }
    });
  }
});

describe('state and record', () => {
  it('have the documented shape, in plain JSON, and are fresh each time', async () => {
    const { game } = await openGame('suits="2" seed="7"');
    game.play('deal');
    const { state, record, stats } = game;
    const origin = { variant: 'spider', suits: 2, seed: 7, seconds: 0, assisted: false };
    const counts = { status: 'playing', score: 499, moves: 1, runs: 0, dealsLeft: 4, canUndo: true, canRedo: false };
    expect(timeless(state)).to.eql({
      ...origin,
      ...counts,
      day: null,
      difficulty: null,
      paused: false,
      layout: state.layout,
    });
    expect(timeless(record)).to.eql({ ...origin, v: 1, id: record.id, actions: ['deal'], undos: 0, hints: 0 });
    expect(JSON.parse(JSON.stringify({ state, record, stats }))).to.eql({ state, record, stats });
    state.layout.columns.length = record.actions.length = 0;
    expect([game.state.layout.columns.length, game.record.actions.length]).to.eql([10, 1]);
  });

  it('share nothing with what the host passed in or was given', async () => {
    const layout = { columns: ['ks qs js 10s 9♠, 8S 7S 6S', '5S 4S 3S 2S AS', ''], stock: '' };
    const { game } = await openLayout(layout);
    game.addEventListener('spider-move', ({ detail }) => (detail.action.to = 9));
    const action = move(1, 2);
    game.play(action);
    action.count = game.record.actions[0].from = layout.columns.length = game.record.layout.columns.length = 0;
    expect(game.record).to.deep.include({ variant: null, suits: null, seed: null, actions: [move(1, 2)] });
    expect(game.record.layout).to.eql({ columns: [...NEARLY_WON.columns, ''], stock: '' });
  });
});

describe('play, undo and redo', () => {
  it('follow every rule case', async () => {
    const { game } = await openGame();
    for (const { name, layout, action, refused, after, runs, status } of await loadCases('rules')) {
      await game.newGame({ layout });
      expect(game.play(action), name).to.eql(refused ? { ok: false, reason: refused } : { ok: true });
      expect(game.state, name).to.deep.include(refused ? { layout, moves: 0 } : { layout: after, runs, status });
    }
  });

  it('refuse any value that is no action, and never throw', async () => {
    const { game, errors } = await openGame('seed="7"');
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const values = [undefined, null, 'DEAL', 3, [], {}, proxy, Symbol('deal'), move('0', 1), move(0, 10), move(-1, 1)];
    for (const value of [...values, move(0, 0), move(0, 1, 0), move(0, 1, 1.5), move(0, 1, 99), move(NaN, 1)]) {
      expect(game.play(value)).to.eql({ ok: false, reason: 'bad-action' });
    }
    await game.updateComplete;
    expect([game.state.moves, game.stats.played, messageOf(game), errors]).to.eql([0, 0, 'That is not a move.', []]);
  });

  it('keep what was undone until another action is played', async () => {
    const { game } = await openGame('seed="7"');
    expect([game.undo(), game.redo()]).to.eql([false, false]);
    game.play('deal');
    game.play('deal');
    expect([game.undo(), game.undo(), game.undo(), game.redo()]).to.eql([true, true, false, true]);
    game.play(move(0, 0));
    expect(game.state).to.include({ moves: 1, canRedo: true });
    game.undo();
    game.play('deal');
    expect([game.redo(), game.record.undos]).to.eql([false, 3]);
  });

  it('go on from a loss, but not from a win', async () => {
    const { game } = await openLayout(NEARLY_LOST);
    game.play('deal');
    expect([game.state.status, game.undo(), game.state.status]).to.eql(['lost', true, 'playing']);
    await game.newGame({ layout: NEARLY_WON });
    game.play(LAST_MOVE);
    expect([game.undo(), game.redo(), game.hint(), game.state.canUndo]).to.eql([false, false, null, false]);
    expect(game.play('nonsense')).to.eql({ ok: false, reason: 'game-over' });
  });
});

describe('newGame and restart', () => {
  it('default to the live rules and a random deal', async () => {
    const { game } = await openGame('seed="7"');
    await game.newGame({ suits: 4, variant: 'spiderette', seed: 0 });
    expect(game.state.seed).to.equal(0);
    const seeds = new Set();
    for (const options of [undefined, null, {}, { seed: '' }, { suits: undefined, seed: null }]) {
      await game.newGame(options);
      expect(game.state).to.include({ suits: 4, variant: 'spiderette' });
      seeds.add(game.state.seed);
    }
    expect(seeds.size).to.be.above(3);
  });

  it('follow an attribute that was set a moment before', async () => {
    const { game } = await openGame();
    game.suits = 2;
    await game.newGame({ seed: 5 });
    await game.updateComplete;
    expect(game.state).to.include({ suits: 2, seed: 5 });
  });

  it('reject bad options with the cause and the place', () =>
    expectNoTrace(async (game) => {
      const layout = (...columns) => ({ layout: { columns, stock: '' } });
      for (const [options, cause] of [
        [2, /newGame: expected an object/],
        [{ suit: 2 }, /suits, seed.*not "suit"/],
        [{ suits: 3 }, /suits: .*1, 2, 4, not 3/],
        [{ variant: 'klondike' }, /variant: .*spiderette/],
        [{ seed: {} }, /seed: expected/],
        [{ seed: 'x'.repeat(1001) }, /seed: .*1,000/],
        [{ winnable: 'yes' }, /winnable: .*true or false/],
        [{ layout: NEARLY_WON, suits: 1 }, /layout: stands alone/],
        [{ layout: 'KS' }, /layout/],
        [layout('', '', '', '1X'), /column 3: unknown card.*1X/],
        [layout('KS'), /2 to 10/],
        [layout('KS', 'QS'), /whole suits/],
        [layout('KS QS JS TS 9S 8S 7S 6S |', '5S 4S 3S 2S AS'), /column 0.*face.down/],
        [layout('', 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS'), /column 1.*run/],
      ]) {
        expect(await failureOf(game.newGame(options))).to.match(cause);
      }
    }));

  it('restart the same deal or layout as a new attempt', async () => {
    const { game } = await openGame();
    for (const options of [{ suits: 2 }, { layout: NEARLY_LOST }]) {
      await game.newGame(options);
      const [state, record] = [game.state, game.record];
      game.hint();
      game.play('deal');
      game.undo();
      game.restart();
      expect([game.state, { ...game.record, id: record.id }]).to.eql([state, record]);
      expect(game.record.id).not.to.equal(record.id);
    }
  });
});

describe('load', () => {
  it('plays on from a record, with its id, clock and counters', async () => {
    const page = await openGame('seed="7"');
    const record = recordOf(winOf(), { left: 5, undos: 4, hints: 3, assisted: true });
    page.game.load(record);
    expect(page.game.record).to.eql(record);
    await page.reload();
    expect(timeless(page.game.record)).to.eql(timeless(record));
    expect([page.game.state.seconds >= 300, page.game.undo(), page.game.stats.played]).to.eql([true, true, 0]);
  });

  it('throws on a bad record, with the cause and the place', () =>
    expectNoTrace((game) => {
      for (const value of [undefined, null, 'text', []]) expect(() => game.load(value)).to.throw(/record: expected/);
      for (const [changes, cause] of [
        [{ v: 2 }, /record v/],
        [{ id: '' }, /record id/],
        [{ variant: 'klondike' }, /record variant/],
        [{ suits: 3 }, /record suits/],
        [{ seed: -1 }, /record seed/],
        [{ seconds: 1.5 }, /record seconds/],
        [{ undos: -1 }, /record undos/],
        [{ assisted: 'no' }, /record assisted/],
        [{ layout: NEARLY_WON }, /must be null/],
        [{ actions: ['deal', 'cheat'] }, /action 1/],
        [{ actions: Array(5).fill('deal') }, /action 4.*stock-empty/],
        [{ actions: Array(20_001).fill('deal') }, /20,000/],
      ]) {
        expect(() => game.load(recordOf(winOf(), changes))).to.throw(cause);
      }
    }));

  it('takes counters of any size without spoiling the save or the statistics', async () => {
    const page = await openGame();
    const most = Number.MAX_SAFE_INTEGER;
    page.game.load(recordOf(winOf(), { left: 5, seconds: most, undos: most, hints: most }));
    page.game.undo();
    page.game.hint();
    page.game.redo();
    await page.reload();
    expect([messageOf(page.game), page.game.state.moves, page.game.stats.played]).to.eql(['', 62, 1]);
  });
});

describe('a method that is called straight after an attribute has changed', () => {
  const CALLS = { play: ['deal'], undo: [], redo: [], hint: [], restart: [], command: ['undo'] };
  for (const [method, args] of Object.entries(CALLS)) {
    it(`${method}() acts on the new game, and leaves the old one alone`, async () => {
      const { game } = await openGame('seed="1"');
      for (const step of ['play', 'play', 'undo']) game[step]('deal');
      const before = timeless(game.record);
      game.seed = '2';
      game[method](...args);
      expect([game.state.seed, game.state.moves]).to.eql([2, method === 'play' ? 1 : 0]);
      game.seed = '1';
      await game.updateComplete;
      expect(timeless(game.record)).to.eql(before);
    });
  }

  it('does nothing while the new game is still being looked for', async () => {
    const { game } = await openGame('winnable');
    game.play('deal');
    game.suits = 2;
    expect([game.play('deal'), game.undo(), game.hint()]).to.eql([{ ok: false, reason: 'bad-action' }, false, null]);
    await game.updateComplete;
    expect([game.state.suits, game.state.moves]).to.eql([2, 0]);
  });
});
