// Tabs that do anything in any order, against a model of what the player has been promised.
import fc from 'fast-check';
import { after, describe, it, mock } from 'node:test';
import { addDays } from '../../src/core/deals/days.js';
import { deal, dealNumber, legalActions, toLayout } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { progressOf } from '../../src/core/storage/saves/save-format.js';
import { expect, openGame, setHidden } from '../support/headless.js';
import { LateStorage } from '../support/late-storage.js';

const RULES = { variant: 'spiderette', suits: 1 };
const FIRST_DAY = '2026-03-14';
const DAYS = [0, 1, 2].map((days) => addDays(FIRST_DAY, days));
const SEEDS = [1, 2, ...DAYS];
const PAGES = ['', 'seed=daily', 'seed=1'].map((seed) => `variant=spiderette timezone=UTC ${seed}`);
const HOME = 'http://127.0.0.1/';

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
  /** For each page, the ids of the games that were moved in or left there, the latest first. */
  moved = new Map(PAGES.map((page) => [page, []]));
  /** How often each promise about the table was put to the test. */
  tried = { returns: 0, cachedReturns: 0, pauses: 0, resumes: 0, lines: 0 };

  /** With prompt writes and room for them all, the model also knows which table each tab should show. */
  constructor({ isPrompt }) {
    this.isPrompt = isPrompt;
  }

  /** Takes a tab to a new entry of its history. The page that it leaves may go into the back/forward cache. */
  async visit(at, page, { link, caches = false } = {}) {
    const tab = (this.tabs[at] ??= { view: this.storage.openView(), history: [], left: new Map(), unstored: [] });
    if (tab.game) tab.history.push(await this.#leave(at, caches));
    const address = HOME + PAGES.indexOf(page) + (link ? `?spider-deal=spiderette.1.${link}` : '');
    await this.#load(at, { page, address }, 'navigate');
    if (!this.isPrompt) return;
    const last = this.#lastMoved(tab);
    if (link) expect(tab.game.state.seed, 'a link opens its deal').to.equal(link);
    else if (last) expect(tab.game.record.id, 'a visit opens the game last moved in or left').to.equal(last);
    if (!link && last) this.tried.resumes++;
    this.#expectLine(tab, last);
  }

  async reload(at) {
    await this.#return(at, await this.#leave(at, false), 'reload');
  }

  async back(at) {
    const entry = this.tabs[at].history.pop();
    if (!entry) return;
    await this.#leave(at, false);
    await this.#return(at, entry, 'back_forward');
  }

  async #return(at, { page, address, cached }, type) {
    const tab = this.tabs[at];
    const left = cached?.table ?? tab.left.get(address);
    if (cached) await this.act(at, () => this.#restore(Object.assign(tab, { page, address }), cached.window));
    else await this.#load(at, { page, address }, type);
    if (!this.isPrompt) return;
    const { game } = tab;
    this.#expectLine(tab, this.#lastMoved(tab));
    const hasEndedSince = this.givenUp.has(left.id) || (this.wins.has(left.id) && left.status !== 'won');
    const { today } = game.pageDeals;
    const mayGiveWay =
      left.status === 'won' ? left.day && left.day <= today : !left.begun && left.day && left.day < today;
    if (hasEndedSince || (mayGiveWay && game.state.day === today)) return;
    // An untouched deal may since have been begun elsewhere.
    const same = left.begun ? { id: left.id } : { seed: left.seed };
    expect(game.record, 'a reload or Back shows the table that was left').to.include(same);
    this.tried[cached ? 'cachedReturns' : 'returns']++;
    if (left.status === 'won') return;
    if (game.state.moves !== left.moves || game.record.undos !== left.undos || game.record.id !== left.id) return;
    expect(game.state.paused, 'and as paused as it was').to.equal(left.paused);
    if (left.paused) this.tried.pauses++;
  }

  async #leave(at, caches) {
    const tab = this.tabs[at];
    const { page, address, window, game } = tab;
    const table = { ...game.state, ...game.record, begun: game.session.game.begun };
    tab.left.set(address, table);
    this.noteLeft(at);
    await this.act(at, () => {
      window.window.dispatchEvent(new Event('pagehide'));
      if (caches) setHidden(window, true);
      else window.close();
    });
    // What a page could not store stays with that page.
    tab.unstored = [];
    return { page, address, cached: caches && { window, table } };
  }

  noteLeft(at) {
    const { page, game } = this.tabs[at];
    if (game.session.game.underWay) this.moved.get(page).unshift(game.record.id);
  }

  #restore(tab, window) {
    Object.assign(tab, { window, game: window.game });
    setHidden(window, false);
    window.window.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  }

  async #load(at, { page, address }, type) {
    const tab = this.tabs[at];
    useStorage(this.isPrompt ? tab.view.receive() : tab.view);
    const window = await openGame(page, { address, type, sessionStorage: tab.window?.window.sessionStorage });
    const { game } = window;
    const noteMoved = () => this.moved.get(page).unshift(game.record.id);
    game.addEventListener('spider-move', () => tab.unstored.push(game.session.game.toSave()));
    for (const name of ['spider-move', 'spider-undo']) game.addEventListener(name, noteMoved);
    game.addEventListener('spider-win', ({ detail }) => this.wins.add(detail.record.id));
    game.addEventListener('spider-abandon', ({ detail }) => {
      expect(detail.record.id, 'only the game that the player sees is given up, and only on request').to.equal(
        tab.mayGiveUp,
      );
      this.givenUp.add(detail.record.id);
    });
    Object.assign(tab, { page, address, window, game });
  }

  #isOpen = (id) => !this.wins.has(id) && !this.givenUp.has(id);

  #lastMoved({ page }) {
    return this.moved.get(page).find(this.#isOpen);
  }

  /** Unless this game is on the table or over, one of the lines that the player gets says where it went. */
  #expectLine({ game }, id) {
    const lines = [];
    for (; game.line; game.messages.close()) lines.push(game.line);
    if (!id || id === game.record.id || !this.#isOpen(id)) return;
    expect(lines.join(' '), 'a line says where the game under way went').to.contain('Your other game is kept');
    this.tried.lines++;
  }

  /** Does something at the table, which may put another game on it. */
  async ask(at, action) {
    const tab = this.tabs[at];
    const { id, underWay } = tab.game.session.game;
    await this.act(at, action);
    if (this.isPrompt) this.#expectLine(tab, underWay && id);
  }

  /** A tab that is closed with no room forfeits what it told the player that it could not save. */
  async act(at, action) {
    const tab = this.tabs[at];
    useStorage(this.isPrompt ? tab.view.receive() : tab.view);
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
    for (const { history } of this.tabs) for (const { cached } of history) if (cached) cached.window.close();
    useStorage(this.storage.openView());
    const page = await openGame(PAGES[0]);
    const won = page.game.profile.results.filter(({ outcome }) => outcome === 'won').map(({ id }) => id);
    const underWay = new Map(page.game.underWay.map((save) => [save.id, progressOf(save)]));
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
  play: (world, at, n) => world.ask(at, (tab) => playOn(tab, n + 1)),
  win: (world, at) => world.ask(at, (tab) => playOn(tab, 150)),
  undo: (world, at) => world.ask(at, ({ game }) => game.undo()),
  newGame: (world, at, n) =>
    world.ask(
      at,
      asking((game) => game.newGame({ seed: [...SEEDS, 'daily'][n] })),
    ),
  restart: (world, at) =>
    world.ask(
      at,
      asking((game) => game.restart()),
    ),
  resume: (world, at, n) =>
    world.ask(at, ({ game: { gameList, underWay } }) =>
      underWay.slice(n % 2, 1 + (n % 2)).map((save) => gameList.resume(save)),
    ),
  pause: (world, at) => world.act(at, ({ game }) => game.core.commands.run('pause')),
  reload: (world, at) => world.reload(at),
  goToPage: (world, at, n) => world.visit(at, PAGES[n % PAGES.length], { caches: n > 2 }),
  followLink: (world, at, n) =>
    world.visit(at, world.tabs[at].page, { link: dealNumber(SEEDS[n % SEEDS.length]), caches: n % 2 === 0 }),
  back: (world, at) => world.back(at),
  hideAndShow(world, at) {
    world.noteLeft(at);
    return world.act(at, ({ window }) => [true, false].forEach((hidden) => setHidden(window, hidden)));
  },
  receive: (world, at, n) =>
    world.act(at, ({ view, window }) => {
      view.receive(n % 2 ? n : Infinity);
      window.window.dispatchEvent(new Event('storage'));
    }),
  midnight: () => Date.now() < Date.parse(DAYS.at(-1)) && mock.timers.tick(86_400_000),
  fillOrFree: (world, _at, n) => (world.storage.full = n < 2 && !world.isPrompt),
};

const OFTEN = [
  'play',
  'play',
  'win',
  'newGame',
  'receive',
  'receive',
  'followLink',
  'back',
  'back',
  'pause',
  'restart',
  'play',
];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...OFTEN), fc.nat(2), fc.nat(5));

/** Ids and random deals come from `crypto`, so it is seeded too. */
function seedCrypto(t) {
  let state = 1;
  t.mock.method(crypto, 'getRandomValues', (words) =>
    words.map(() => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0)),
  );
}

/** Plays many seeded runs, and gives the worlds that they left. */
async function explore(t, options) {
  const worlds = [];
  seedCrypto(t);
  const run = async (pages, steps) => {
    mock.timers.enable({ apis: ['Date'], now: Date.parse(`${FIRST_DAY}T23:55Z`) });
    try {
      const world = new World(options);
      for (const [at, page] of pages.entries()) await world.visit(at, page);
      for (const [name, at, n] of steps) {
        mock.timers.tick(1000);
        await STEPS[name](world, at % pages.length, n);
      }
      await world.check();
      worlds.push(world);
    } finally {
      mock.timers.reset();
    }
  };
  const pages = fc.array(fc.constantFrom(...PAGES), { minLength: 2, maxLength: 3 });
  const steps = fc.array(step, { minLength: 15, maxLength: 55, size: 'max' });
  await fc.assert(fc.asyncProperty(pages, steps, run), {
    seed: 10,
    numRuns: options.isPrompt ? 70 : 40,
    endOnFailure: true,
  });
  return worlds;
}

const total = (worlds, count) => worlds.reduce((sum, world) => sum + count(world), 0);

describe('two or three tabs', () => {
  it('whose writes reach each other late lose no stored win, count none twice, and lose no game', async (t) => {
    const worlds = await explore(t, { isPrompt: false });
    for (const seen of ['storedWins', 'givenUp', 'stored']) {
      expect(
        total(worlds, (world) => world[seen].size),
        seen,
      ).to.be.above(15);
    }
  });

  it('show the table that the player left or asked for, or say where their game went', async (t) => {
    const worlds = await explore(t, { isPrompt: true });
    for (const promise of Object.keys(worlds[0].tried)) {
      expect(
        total(worlds, ({ tried }) => tried[promise]),
        promise,
      ).to.be.above(10);
    }
  });
});
