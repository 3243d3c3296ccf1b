// Tabs that do anything in any order, against a model of what the player has been promised.
import fc from 'fast-check';
import { after, describe, it, mock } from 'node:test';
import { addDays } from '../../src/core/deals/days.js';
import { deal, legalActions, toLayout } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { progressOf } from '../../src/core/storage/saves/save-format.js';
import { expect, openGame, setHidden } from '../support/headless.js';
import { LateStorage } from '../support/late-storage.js';

const RULES = { variant: 'spiderette', suits: 1 };
const FIRST_DAY = '2026-03-14';
const DAYS = [0, 1, 2].map((days) => addDays(FIRST_DAY, days));
const SEEDS = [1, 2, ...DAYS];
const PAGES = ['', 'seed=daily', 'seed=1'].map((seed) => `variant=spiderette timezone=UTC ${seed}`);

const ownStorage = globalThis.localStorage;
const useStorage = (value) => Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
after(() => useStorage(ownStorage));

/** A winning line for each deal that can be asked for, by its opening layout. */
const LINES = new Map();
for (const seed of SEEDS) {
  const start = deal({ ...RULES, seed });
  LINES.set(JSON.stringify(toLayout(start)), (await solve(start, { timeMs: 60_000 })).actions);
}

/** The next action of the winning line while the game is on it, and any legal one otherwise. */
function nextAction({ line, moves, position, record }) {
  const winning = LINES.get(JSON.stringify(toLayout(line[0]))) ?? [];
  const isOnLine = JSON.stringify(record.actions) === JSON.stringify(winning.slice(0, moves));
  return (isOnLine && winning[moves]) || legalActions(position)[0];
}

class World {
  storage = new LateStorage();
  tabs = [];
  /** The furthest that each game has got in storage, by its id. */
  stored = new Map();
  storedWins = new Set();
  wins = new Set();
  givenUp = new Set();

  async open(at, page = this.tabs[at].page) {
    const view = this.tabs[at]?.view ?? this.storage.openView();
    if (this.tabs[at]) await this.act(at, ({ window }) => window.close());
    useStorage(view);
    const tab = { page, view, unstored: [], window: await openGame(page) };
    const { game } = tab.window;
    game.addEventListener('spider-move', () => tab.unstored.push(game.session.game.toSave()));
    game.addEventListener('spider-win', ({ detail }) => this.wins.add(detail.record.id));
    game.addEventListener('spider-abandon', ({ detail }) => {
      expect(detail.record.id, 'only the game that the player sees is given up, and only on request').to.equal(
        tab.mayGiveUp,
      );
      this.givenUp.add(detail.record.id);
    });
    this.tabs[at] = Object.assign(tab, { game });
  }

  /** A tab that is closed with no room forfeits what it told the player that it could not save. */
  async act(at, action) {
    const tab = this.tabs[at];
    useStorage(tab.view);
    await action(tab);
    tab.mayGiveUp = undefined;
    if (tab.game.core.storage.profile.store.hasFailedWrites) return;
    for (const save of tab.unstored.splice(0)) {
      this.stored.set(save.id, Math.max(this.stored.get(save.id) ?? 0, progressOf(save)));
      if (save.status === 'won') this.storedWins.add(save.id);
    }
  }

  async check() {
    this.storage.full = false;
    for (const at of this.tabs.keys()) await this.act(at, ({ window }) => window.close());
    useStorage(this.storage.openView());
    const page = await openGame(PAGES[0]);
    const won = page.game.profile.results.filter(({ outcome }) => outcome === 'won').map(({ id }) => id);
    const underWay = new Map(page.game.gameList.underWay.map((save) => [save.id, progressOf(save)]));
    const counted = page.game.stats.won;
    page.close();
    expect(won, 'no stored win vanishes').to.include.members([...this.storedWins]);
    expect([...this.wins], 'no win is made up').to.include.members(won);
    expect(counted, 'no win counts twice').to.equal(new Set(won).size);
    for (const [id, progress] of this.stored) {
      if (this.givenUp.has(id) || this.wins.has(id)) continue;
      expect(underWay.get(id) ?? -1, 'no game under way is lost or set back').to.be.at.least(progress);
    }
  }
}

function playOn({ game }, count) {
  for (let made = 0; made < count && game.state.status === 'playing'; made++) game.play(nextAction(game.session.game));
}

const asking = (action) => (tab) => {
  tab.mayGiveUp = tab.game.record.id;
  return action(tab.game);
};

/** Each step takes the world, a tab's place and a small number. */
const STEPS = {
  play: (world, at, n) => world.act(at, (tab) => playOn(tab, n + 1)),
  win: (world, at) => world.act(at, (tab) => playOn(tab, 150)),
  undo: (world, at) => world.act(at, ({ game }) => game.undo()),
  newGame: (world, at, n) =>
    world.act(
      at,
      asking((game) => game.newGame({ seed: [...SEEDS, 'daily'][n] })),
    ),
  restart: (world, at) =>
    world.act(
      at,
      asking((game) => game.restart()),
    ),
  resume: (world, at, n) =>
    world.act(at, ({ game: { gameList } }) =>
      gameList.underWay.slice(n % 2, 1 + (n % 2)).map((save) => gameList.resume(save)),
    ),
  reload: (world, at) => world.open(at),
  goToPage: (world, at, n) => world.open(at, PAGES[n % PAGES.length]),
  hideAndShow: (world, at) =>
    world.act(at, ({ window }) => [true, false].forEach((hidden) => setHidden(window, hidden))),
  receive: (world, at, n) =>
    world.act(at, ({ view, window }) => {
      view.receive(n % 2 ? n : Infinity);
      window.window.dispatchEvent(new Event('storage'));
    }),
  midnight: () => Date.now() < Date.parse(DAYS.at(-1)) && mock.timers.tick(86_400_000),
  fillOrFree: (world, _at, n) => (world.storage.full = n < 2),
};

const OFTEN = ['play', 'play', 'win', 'newGame', 'receive', 'receive'];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(2), fc.nat(5));

/** Ids and random deals come from `crypto`, so it is seeded too. */
function seedCrypto(t) {
  let state = 1;
  t.mock.method(crypto, 'getRandomValues', (words) =>
    words.map(() => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0)),
  );
}

describe('two or three tabs whose writes reach each other late', () => {
  it('lose no stored win, count none twice, and lose no game that was not given up', async (t) => {
    const seen = { wins: 0, givenUp: 0, games: 0 };
    seedCrypto(t);
    const run = async (pages, steps) => {
      mock.timers.enable({ apis: ['Date'], now: Date.parse(`${FIRST_DAY}T23:55Z`) });
      try {
        const world = new World();
        for (const [at, page] of pages.entries()) await world.open(at, page);
        for (const [name, at, n] of steps) {
          mock.timers.tick(1);
          await STEPS[name](world, at % pages.length, n);
        }
        await world.check();
        seen.wins += world.storedWins.size;
        seen.givenUp += world.givenUp.size;
        seen.games += world.stored.size;
      } finally {
        mock.timers.reset();
      }
    };
    const pages = fc.array(fc.constantFrom(...PAGES), { minLength: 2, maxLength: 3 });
    const steps = fc.array(step, { minLength: 10, maxLength: 40, size: 'max' });
    await fc.assert(fc.asyncProperty(pages, steps, run), { seed: 10, numRuns: 50 });
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).to.be.above(20);
  });
});
