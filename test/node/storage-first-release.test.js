// What the first release stored is moved into today's keys.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dealNumber } from '../../src/engine/index.js';
import {
  everythingStored,
  expect,
  fillMemoryStorage,
  openGame,
  PREFIX,
  setHidden,
  storedKeys,
  win,
} from '../support/headless.js';
import { LateStorage } from '../support/late-storage.js';
import { manyResults, version1Statistics } from '../support/results.js';

const sample = (name) => JSON.parse(readFileSync(new URL(`../frozen/${name}.json`, import.meta.url), 'utf8'));
const SAVE = sample('save-v1');
const STATS_KEY = `${PREFIX}stats`;

const oldKeys = () => [...storedKeys('game:'), ...storedKeys('stats')];
const resultsOf = ({ game }) => game.profile.exportResults().results;
const useStorage = (value) => Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });

/** Stores a save as the first release would on a page with this deal. */
function storeSave(deal, changes = {}, owner = '0:') {
  localStorage.setItem(`${PREFIX}game:spider:1:${deal}:${owner}`, JSON.stringify({ ...SAVE, ...changes }));
}

describe('a save of the first release', () => {
  it('is moved once, whichever page finds it, and its own page opens it whole', async () => {
    storeSave('random');
    const other = await openGame('seed=7');
    const stored = everythingStored();
    expect([other.game.state.moves, oldKeys(), other.game.underWay.length]).to.eql([0, [], 1]);
    const { game } = await openGame();
    expect(game.state).to.include({ suits: 2, seed: 1, moves: 150, seconds: 421, canRedo: true });
    expect([game.record.id, everythingStored()]).to.eql([SAVE.id, stored]);
  });

  it('goes to the widget with its id', async () => {
    storeSave('random', {}, '0:a:b');
    expect([(await openGame()).game.state.moves, (await openGame('id=a:b')).game.state.moves]).to.eql([0, 150]);
  });

  it('stands only if it is further than today’s copy, but its verdict stands in any case', async () => {
    const after = async (changes) => {
      localStorage.clear();
      Object.assign(localStorage, sample('saves-v2'), sample('last-game-v1'));
      storeSave('random', changes);
      const { game } = await openGame();
      return [game.state.moves, game.state.assisted, oldKeys()];
    };
    expect(await after({})).to.eql([149, false, []]);
    expect(await after({ cursor: 170 })).to.eql([170, false, []]);
    expect(await after({ cursor: 100, assisted: true })).to.eql([149, true, []]);
  });

  it('does not displace a game that was moved in since, and comes next', async () => {
    const page = await openGame();
    page.game.play('deal');
    const { id } = page.game.record;
    storeSave('random');
    expect((await page.visit()).game.record.id).to.equal(id);
    await page.game.newGame();
    expect((await page.visit()).game.record.id).to.equal(SAVE.id);
  });

  it('is moved when it turns up under an open page', async () => {
    const page = await openGame();
    storeSave('random');
    page.window.dispatchEvent(new Event('storage'));
    setHidden(page, false);
    expect([page.game.state.moves, oldKeys()]).to.eql([150, []]);
  });

  it('does not come back once it is given up, even after that is forgotten', async () => {
    storeSave('random');
    const page = await openGame();
    await page.game.newGame();
    expect((await page.reload()).game.state).to.include({ moves: 0, suits: 2 });
    for (let count = 0; count < 25; count++) win(page.game);
    expect((await page.reload()).game.underWay).to.eql([]);
  });

  it('of yesterday’s daily deal is resumed, and counts for its day', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: new Date('2026-03-15T09:00') });
    const seed = dealNumber('2026-03-14');
    storeSave(seed, { suits: 1, seed, day: '2026-03-14', log: '-', cursor: 1 });
    const { game } = await openGame('seed="daily"');
    expect(game.state).to.include({ seed, day: '2026-03-14', moves: 1 });
    await game.newGame();
    expect(game.underWay.map(({ day }) => day)).to.eql(['2026-03-14']);
  });
});

describe('the statistics of the first release', () => {
  it('are moved, and so are any that turn up later, with no game counted twice', async () => {
    const [first, second] = manyResults(2);
    localStorage[STATS_KEY] = version1Statistics([first]);
    const page = await openGame();
    expect(oldKeys()).to.eql([]);
    localStorage[STATS_KEY] = version1Statistics([first, second]);
    expect([page.game.stats.won, oldKeys(), resultsOf(await page.reload())]).to.eql([2, [], [first, second]]);
  });

  it('count in spite of an unknown variant, which is kept and exported', async () => {
    const later = { ...manyResults(1)[0], id: 'later', variant: 'scorpion' };
    localStorage[STATS_KEY] = version1Statistics([later, ...manyResults(2)]);
    const page = await (await openGame()).reload();
    expect([resultsOf(page), storedKeys('damaged:')]).to.eql([[...manyResults(2), later], []]);
  });

  it('open whole when they have filled the storage, and give most of it back', async () => {
    const results = manyResults(3000);
    const { length } = (localStorage[STATS_KEY] = version1Statistics(results));
    fillMemoryStorage();
    const page = await openGame();
    win(page.game);
    expect([resultsOf(await page.reload()).slice(0, -1), oldKeys()]).to.eql([results, []]);
    expect(Object.entries(localStorage).flat().join('').length).to.be.below(0.35 * length);
  });

  it('are erased by a reset, even while there is no room to move them', async () => {
    localStorage[STATS_KEY] = version1Statistics(manyResults(1));
    const free = fillMemoryStorage();
    const page = await openGame();
    page.game.profile.resetResults();
    free();
    expect([resultsOf(await page.reload()), oldKeys()]).to.eql([[], []]);
  });
});

describe('all that the first release stored', () => {
  const { results } = sample('statistics-v1');

  function storeAll() {
    storeSave('random');
    localStorage.setItem(STATS_KEY, version1Statistics(results));
  }

  const expectWhole = (page, moves, why) =>
    expect([page.game.record.id, page.game.state.moves, resultsOf(page)], why).to.eql([SAVE.id, moves, results]);

  it('opens whole with any amount of room, visit after visit, and is moved once there is enough', async () => {
    for (let room = 0; room <= 1500; room += 50) {
      storeAll();
      const free = fillMemoryStorage(room);
      const page = await openGame();
      expectWhole(page, 150, `room ${room}`);
      expectWhole(await page.visit(), 150, `room ${room}`);
      page.game.redo();
      free();
      setHidden(page, true);
      expect(oldKeys(), `room ${room}`).to.eql([]);
      expectWhole(await page.visit(), 151, `room ${room}`);
      page.close();
      localStorage.clear();
    }
  });

  it('opens whole when it could be packed but not moved', async (t) => {
    const own = localStorage;
    t.after(() => useStorage(own));
    const shared = new LateStorage();
    useStorage(shared.openView());
    storeAll();
    shared.full = true;
    const page = await openGame();
    expect([oldKeys().length, JSON.parse(localStorage[STATS_KEY]).names]).to.eql([2, ['', 'Zoë']]);
    expectWhole(await page.visit(), 150);
    page.close();
  });

  it('loses nothing and counts nothing twice when two tabs move it at once', async (t) => {
    const own = localStorage;
    t.after(() => useStorage(own));
    // The second tab has seen only so many of the first one's writes.
    for (let seen = 0; seen <= 8; seen++) {
      const shared = new LateStorage();
      useStorage(shared.openView());
      storeAll();
      const late = shared.openView();
      const first = await openGame();
      first.game.redo();
      first.game.redo();
      first.close();
      useStorage(late.receive(seen));
      const second = await openGame();
      expect([second.game.record.id, resultsOf(second)], `${seen} seen`).to.eql([SAVE.id, results]);
      second.close();
      useStorage(shared.openView());
      expect(oldKeys()).to.eql([]);
      const third = await openGame();
      expectWhole(third, 152, `${seen} seen`);
      third.close();
    }
  });
});
