import { describe, it } from 'node:test';
import { addDays } from '../../src/core/deals/days.js';
import { verify } from '../../src/engine/index.js';
import { makeLogText, parseLogText } from '../../src/core/storage/saves/log-text.js';
import {
  addGame,
  change,
  everythingStored,
  expect,
  fillMemoryStorage,
  LAST_MOVE,
  move,
  NEARLY_WON,
  openGame,
  openLayout,
  openPage,
  playAll,
  PREFIX,
  recordEvents,
  recordOf,
  SAVE_KEY,
  setHidden,
  SHORT_GAME,
  storedKeys,
  timeless,
  win,
  winOf,
} from '../support/headless.js';

const movesOf = (games) => games.map((game) => game.state.moves);
const seedsUnderWay = (game) => game.underWay.map(({ seed }) => seed);

describe('a saved game', () => {
  it('forgets the actions that were undone and played over', async () => {
    const page = await openGame('suits="4" seed="1"');
    for (const line of [[move(1, 8), 'deal', 'deal'], ['deal'], [move(1, 8), 'deal']]) {
      while (page.game.undo());
      playAll(page.game, line);
      await page.reload();
      expect([page.game.record.actions, page.game.state.canRedo]).to.eql([line, false]);
    }
  });

  it('is not touched by a game that is set up otherwise', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    for (const other of [
      '',
      'seed=8',
      'seed=7 suits=2',
      'seed=7 variant=traditional',
      'seed=7 storage=a',
      'seed=7 id=a',
    ]) {
      const { game } = await openGame(other);
      expect(game.state.moves, other).to.equal(0);
      playAll(game, ['deal', 'deal']);
    }
    expect((await page.reload()).game.state.moves).to.equal(1);
  });

  it('gives way on a new visit, once won, to a new deal with the same suits, variant and grade', async () => {
    const page = await openGame();
    const won = win(page.game, {}, winOf('spiderette', 2));
    await page.visit();
    expect(page.game.state).to.include({ status: 'playing', moves: 0, suits: 2, variant: 'spiderette' });
    expect(page.game.record.id).not.to.equal(won.id);
    await page.game.newGame({ difficulty: 'hard' });
    expect((await page.visit()).game.state).to.include({ suits: 2, difficulty: 'hard' });
  });

  it('resumes as won if it is the page’s own deal', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, winOf().actions);
    expect((await page.reload()).game.state.status).to.equal('won');
  });

  it('lasts as long as the page with storage="none", and stores nothing', async () => {
    const { game } = await openGame('storage="none" seed="7"');
    game.play('deal');
    win(game);
    await game.newGame({ seed: 7, variant: 'spider' });
    expect([game.state.moves, game.stats.won, everythingStored()]).to.eql([1, 1, {}]);
  });

  it('is never dropped while it is under way, however many there are', async () => {
    const { game } = await openGame('seed="1"');
    const seeds = Array.from({ length: 45 }, (_, at) => at + 1);
    for (const seed of seeds) {
      await change(game, { seed });
      game.play('deal');
    }
    for (let count = 0; count < 45; count++) await game.newGame();
    expect(seedsUnderWay(game)).to.have.members(seeds);
    expect(storedKeys('save:').length).to.be.at.most(45 + 20);
  });

  it('is the only one that a move reads, and a reload reads no more than the last 20 moved in', async (t) => {
    const page = await openGame();
    const { seed } = page.game.state;
    for (let day = 1; day <= 60; day++) {
      await page.game.newGame({ seed: addDays('2020-01-01', day) });
      page.game.play('deal');
    }
    const own = localStorage;
    const useStorage = (value) => Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
    t.after(() => useStorage(own));
    const seen = { lists: 0, saves: new Set() };
    const getItem = (key) => (key.includes(':save:') && seen.saves.add(key.split(':').at(-2)), own.getItem(key));
    useStorage(
      new Proxy(own, {
        ownKeys: (target) => (seen.lists++, Reflect.ownKeys(target)),
        get: (target, name) => (name === 'getItem' ? getItem : target[name]),
      }),
    );
    page.game.play('deal');
    page.game.undo();
    expect([seen.lists, [...seen.saves]]).to.eql([0, [page.game.record.id]]);
    await page.reload();
    await page.game.newGame({ seed });
    page.game.play('deal');
    expect(seen.saves.size).to.be.at.most(21);
    expect(seedsUnderWay(page.game)).to.have.length(61);
  });

  it('keeps its actions while it is among the last 20 that were won or given up', async (t) => {
    t.mock.timers.enable({ apis: ['Date'] });
    const page = await openGame();
    const records = [];
    for (let count = 0; count < 12; count++) {
      t.mock.timers.tick(1);
      records.unshift(win(page.game));
      await page.game.newGame();
      t.mock.timers.tick(1);
      page.game.play('deal');
      records.unshift(page.game.record);
      page.game.restart();
    }
    await page.reload();
    expect(page.game.profile.finishedGames.map(timeless)).to.eql(records.slice(0, 20).map(timeless));
    page.game.profile.resetResults();
    expect(page.game.profile.finishedGames).to.eql([]);
  });

  it('is not left behind by each record that a page loads to look at', async () => {
    const { game } = await openGame();
    for (let count = 0; count < 5; count++) game.load(recordOf(winOf(), { left: 5 }));
    expect(seedsUnderWay(game)).to.eql([1]);
  });

  it('has a log that can hold a move of any length', () => {
    const actions = ['deal', move(3, 8, 11), move(0, 9, 16), 'deal', move(9, 0, 104), move(1, 2)];
    expect(parseLogText(makeLogText(actions))).to.eql(actions);
  });

  it('makes a record that loads, also past 20,000 actions', async () => {
    const page = await openLayout({ columns: [...NEARLY_WON.columns, ''], stock: '' });
    const actions = Array.from({ length: 20_000 }, (_, at) => (at % 2 ? move(2, 1, 5) : move(1, 2, 5)));
    page.game.load({ ...page.game.record, actions });
    playAll(page.game, [move(1, 2, 2), move(2, 1, 2), move(1, 2, 3)]);
    const { state, record } = (await page.reload()).game;
    expect([state.moves, verify(record).score]).to.eql([20_003, state.score]);
    page.game.load(record);
    expect(page.game.state.layout).to.eql(state.layout);
  });
});

describe('a deal that is kept', () => {
  for (const seed of ['daily', '42']) {
    it(`is as it was left after New game and a new visit, with nothing given up: ${seed}`, async () => {
      const page = await openGame(`seed="${seed}"`);
      const events = recordEvents(page.window);
      win(page.game);
      await page.game.newGame({ seed, variant: 'spider' });
      playAll(page.game, ['deal', 'deal']);
      const { record } = page.game;
      await page.game.newGame();
      await page.visit();
      expect([timeless(page.game.record), page.game.stats.streak]).to.eql([timeless(record), 1]);
      expect(events.of('spider-abandon')).to.eql([]);
    });
  }

  it('costs nothing to go to, and the game that was left can be resumed', async () => {
    const page = await openGame();
    page.game.play('deal');
    const { seed } = page.game.state;
    await page.game.newGame({ seed: 'daily' });
    playAll(page.game, ['deal', 'deal']);
    const { game } = await page.reload();
    expect(game.state.moves).to.equal(2);
    game.gameList.resume(game.underWay.find((save) => save.seed === seed));
    expect(game.state).to.include({ seed, moves: 1 });
    expect(game.profile.results.map(({ outcome }) => outcome)).to.eql(['open', 'open']);
  });

  it('stays assisted when it is left, given up from the list, or dealt again', async () => {
    const { game } = await openGame();
    await game.newGame({ seed: 'daily' });
    game.play('deal');
    game.session.amend({ assisted: true });
    await game.newGame();
    expect(game.state.assisted).to.equal(false);
    game.gameList.giveUp(game.underWay[0]);
    await game.newGame({ seed: 'daily' });
    expect(game.state).to.include({ assisted: true, moves: 0 });
    await game.newGame({ seed: 'daily' });
    expect(game.state.assisted).to.equal(true);
  });
});

describe('giving up', () => {
  it('fires spider-abandon with the record, before the next start, and only for a game under way', async () => {
    const { game } = await openGame();
    const events = recordEvents(game);
    await game.newGame();
    game.play('deal');
    const { record } = game;
    events.splice(0);
    game.restart();
    game.restart();
    expect(events.types().filter((type) => type !== 'spider-change')).to.eql([
      'spider-abandon',
      'spider-start',
      'spider-start',
    ]);
    expect(timeless(events.of('spider-abandon')[0].record)).to.eql(timeless(record));
    expect(seedsUnderWay(game)).to.eql([]);
  });
});

describe('games on one page', () => {
  it('swap games when they swap seeds', async () => {
    const page = await openPage();
    const games = [await addGame(page, { seed: 1 }), await addGame(page, { seed: 2 })];
    games[0].play('deal');
    playAll(games[1], ['deal', 'deal']);
    await Promise.all([change(games[0], { seed: 2 }), change(games[1], { seed: 1 })]);
    expect(movesOf(games)).to.eql([2, 1]);
  });

  it('lose no win', async () => {
    const page = await openPage('', '');
    for (const game of [...page.games, ...page.games]) win(game);
    expect(page.games.map((game) => game.stats.won)).to.eql([4, 4]);
  });
});

describe('a tab that is behind', () => {
  async function twoTabs(attributes = 'seed="7"') {
    const stale = await openGame(attributes);
    stale.game.play('deal');
    const busy = await openGame(attributes);
    playAll(busy.game, ['deal', 'deal']);
    return { stale, busy, events: recordEvents(stale.game) };
  }

  it('catches up before it acts', async () => {
    const { stale, events } = await twoTabs();
    stale.game.play('deal');
    expect(events.types()).to.eql(['spider-start', 'spider-move', 'spider-change']);
    expect(events[0].detail).to.include({ resumed: true });
    expect((await stale.reload()).game.state.moves).to.equal(4);
  });

  it('overwrites nothing when it is hidden, and catches up when it is shown', async () => {
    const { stale } = await twoTabs();
    const stored = everythingStored();
    setHidden(stale, true);
    expect([stale.game.state.moves, everythingStored()]).to.eql([1, stored]);
    setHidden(stale, false);
    expect(stale.game.state.moves).to.equal(3);
  });

  it('takes no notice of a tab that only looked at its game', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    setHidden(await openGame('seed="7"'), true);
    const events = recordEvents(page.game);
    page.game.play('deal');
    expect(events.types()).to.eql(['spider-move', 'spider-change']);
  });

  it('follows to the next game when its own was given up, and does not act on that', async () => {
    const { stale, busy } = await twoTabs('');
    await busy.game.newGame({ seed: 5 });
    busy.game.play('deal');
    expect(stale.game.play('deal').ok).to.equal(false);
    expect(stale.game.state).to.include({ seed: 5, moves: 1 });
  });

  it('keeps its own game while the other plays another', async () => {
    const { stale, busy } = await twoTabs();
    await busy.game.newGame({ seed: 5 });
    busy.game.play('deal');
    setHidden(stale, false);
    expect(stale.game.state).to.include({ seed: 7, moves: 3 });
  });

  for (const attributes of ['', 'seed="7"']) {
    it(`with an untouched deal takes up the game that was begun elsewhere: "${attributes}"`, async () => {
      const [idle, busy] = [await openGame(attributes), await openGame(attributes)];
      busy.game.play('deal');
      setHidden(idle, false);
      expect(timeless(idle.game.record)).to.eql(timeless(busy.game.record));
    });
  }

  it('keeps a game assisted, though the other saved its clock in between', async () => {
    const page = await openLayout({ columns: [...NEARLY_WON.columns, ''], stock: '' });
    page.game.play({ ...LAST_MOVE, to: 2 });
    setHidden(await openGame('seed="1"'), true);
    await page.game.solve();
    await page.reload();
    expect(page.game.state).to.include({ assisted: true, moves: 1 });
  });
});

describe('a write that failed', () => {
  for (const [when, chance] of Object.entries({
    'the next action': ({ game }) => game.undo(),
    'the page is hidden': (page) => setHidden(page, true),
    'another tab writes': ({ window }) => window.dispatchEvent(new Event('storage')),
  })) {
    it(`is stored at the next chance: ${when}`, async () => {
      const page = await openGame();
      const free = fillMemoryStorage();
      win(page.game);
      await page.game.newGame({ seed: 7 });
      page.game.play('deal');
      expect(everythingStored()).to.eql({});
      free();
      chance(page);
      const { game } = await openGame();
      expect([game.stats.won, game.state.seed]).to.eql([1, 7]);
    });
  }

  it('leaves the last save that did fit', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    fillMemoryStorage();
    playAll(page.game, ['deal', 'deal']);
    expect((await page.visit()).game.state.moves).to.equal(1);
  });
});

describe('stored data', () => {
  it('from a newer release is left as it is, and costs nothing else', async () => {
    const { game } = await openGame('seed="7"');
    game.play('deal');
    const keys = [SAVE_KEY, ...['stats', 'results:later', 'save:0::spider.1.7:later:1'].map((key) => PREFIX + key)];
    for (const key of keys) localStorage[key] = '{"v":9}';
    win(game);
    game.profile.resetResults();
    win(game);
    expect([keys.map((key) => localStorage[key]), game.stats.won]).to.eql([keys.map(() => '{"v":9}'), 1]);
  });

  it('of a later variant stays in place, beside the games that can be listed', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    const [key] = storedKeys('save:');
    const laterKey = key.replace('spider.1.7', 'scorpion.1.7');
    const later = localStorage[key].replace('"spider"', '"scorpion"').replace('"id":"', '"id":"x');
    localStorage[laterKey] = later;
    await page.reload();
    expect([seedsUnderWay(page.game), localStorage[laterKey], storedKeys('damaged:')]).to.eql([[7], later, []]);
  });

  it('with a log that does not replay is set aside, and the deal starts afresh', async () => {
    const page = await openGame('seed="7"');
    page.game.play('deal');
    page.close();
    const [key] = storedKeys('save:');
    const damaged = (localStorage[key] = localStorage[key].replace('"log":"-"', '"log":"99f"'));
    await page.reload();
    expect([page.game.state.moves, storedKeys('damaged:').map((aside) => localStorage[aside])]).to.eql([0, [damaged]]);
  });

  it('with an overlong name in the settings does not spoil the statistics', async () => {
    localStorage[`${PREFIX}settings`] = JSON.stringify({ v: 1, name: 'x'.repeat(5000) });
    const page = await openGame();
    win(page.game);
    await page.reload();
    expect(page.game.stats.won).to.equal(1);
  });
});
