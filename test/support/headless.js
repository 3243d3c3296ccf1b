// The game's logic with no DOM: the element's own controllers on a stand-in for it, in stand-ins for tabs.
// All tabs share one storage, which is emptied after each test.
import { afterEach } from 'node:test';
import { HintController } from '../../src/features/coach/hints/hint-controller.js';
import { Searches } from '../../src/features/coach/searches.js';
import { PageDeals } from '../../src/core/deals/page-deals.js';
import { Announcer } from '../../src/core/chrome/message/announcer.js';
import { MessageController } from '../../src/core/chrome/message/message-controller.js';
import { connectSession } from '../../src/core/game/connect-session.js';
import { GameList } from '../../src/features/deal-picker/game-list.js';
import { GameLoader } from '../../src/core/game/game-loader.js';
import { LinkedDeal } from '../../src/core/game/linked-deal.js';
import { Session } from '../../src/core/game/session.js';
import { ENGLISH_TRANSLATOR } from '../../src/core/i18n/translator.js';
import { TopTen } from '../../src/features/leaderboard/top-ten.js';
import { WinSender } from '../../src/features/leaderboard/win-sender.js';
import { CONTROLS } from '../../src/core/chrome/commands/controls.js';
import { solve } from '../../src/solver/index.js';
import { ProfileController } from '../../src/core/storage/profile/profile-controller.js';
import { SaveSlots } from '../../src/core/storage/widget-storage.js';
import { summarise } from '../../src/core/storage/results/stats.js';
import { watchStorage } from '../../src/core/storage/storage-watcher.js';

export { expect } from 'chai';
export { holdTime, setHidden } from './api/stand-ins.js';
export * from './api/storage.js';
export * from './events.js';
export * from './games.js';

let quota = Infinity;
const sizeOf = (storage) => Object.entries(storage).flat().join('').length;

/** Leaves this many characters of room, and returns a function that frees the rest. */
export function fillMemoryStorage(room = 0) {
  quota = sizeOf(localStorage) + room;
  return () => (quota = Infinity);
}

/** As in a browser, the stored keys are the object's own. */
class MemoryStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    if (quota < Infinity && sizeOf({ ...this, [key]: text }) > quota) throw new Error('QuotaExceededError');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
}

const storage = new MemoryStorage();
Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });

const DEFAULTS = {
  ...{ suits: 1, seed: null, variant: 'spider', winnable: false, scoring: 'standard', theme: 'felt', sound: false },
  ...{ storage: 'default', leaderboard: null, player: null, id: '' },
  ...{ difficulty: null, timezone: null, controls: CONTROLS.join(' ') },
};

/** What Lit's controllers need of an element. Its events reach its document, as if they bubbled. */
class Host extends EventTarget {
  isConnected = false;
  #controllers = [];

  addController(controller) {
    this.#controllers.push(controller);
  }

  requestUpdate() {}

  get updateComplete() {
    return new Promise((resolve) => setImmediate(resolve));
  }

  dispatchEvent(event) {
    super.dispatchEvent(event);
    this.ownerDocument?.dispatchEvent(new CustomEvent(event.type, event));
  }

  connect({ document, address }) {
    Object.assign(this, { ownerDocument: document, baseURI: address, isConnected: true });
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  remove() {
    this.isConnected = false;
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }
}

class HeadlessGame extends Host {
  /** What the player was told of wins on their way to a leaderboard, in English. */
  reports = [];

  constructor(attributes, { neighbours }) {
    super();
    Object.assign(this, DEFAULTS, attributes);
    const language = { t: ENGLISH_TRANSLATOR };
    const announcer = new Announcer(this, { language });
    const messages = new MessageController(this, { announcer });
    const deals = new PageDeals(this);
    const slots = new SaveSlots(this, { report: (problem) => messages.warn(problem), neighbours });
    const profile = new ProfileController(this, { slots });
    const session = new Session(this, { slots, rankedName: () => this.player ?? '', today: () => deals.today });
    const topTen = new TopTen(this, { results: () => profile.results });
    const report = (status) => this.reports.push(language.t(...status));
    const link = new LinkedDeal(this, { report: (fault) => report([fault]) });
    const loader = new GameLoader(this, { session, slots, deals, link });
    connectSession(this, session);
    watchStorage(this, { slots, reportCrowded: () => report(['crowded']) });
    Object.assign(this, {
      session,
      profile,
      topTen,
      slots,
      deals,
      messages,
      loader,
      gameList: new GameList({ session, slots, loader }),
      searches: new Searches(this, { session, solve }),
      hints: new HintController({ session, language, announcer, messages, recoveryActions: () => [] }),
      winSender: new WinSender(this, { session, slots, topTen, report }),
    });
  }

  get state() {
    return this.session.state;
  }

  get record() {
    return this.session.game.record;
  }

  get stats() {
    return summarise(this.profile.syncResults());
  }

  play = (action) => this.session.play(action);
  undo = () => this.session.undo();
  redo = () => this.session.redo();
  newGame = (options = {}) => this.loader.newGame(options);
  restart = () => this.loader.restart();
  load = (record) => this.loader.load(record);
  hint = () => this.hints.next();
  solve = () => this.searches.solveForHost({});
}

/** Reads attributes as they are written in a tag, such as `suits="2" seed=7`. */
function attributesOf(text) {
  const pairs = [...text.matchAll(/(\w+)=(?:"([^"]*)"|(\S+))/g)].map(([, name, quoted, bare]) => [
    name,
    quoted ?? bare,
  ]);
  return Object.fromEntries(pairs.map(([name, value]) => [name, name === 'suits' ? Number(value) : value]));
}

const openPages = new Set();
const { now } = performance;

afterEach(() => {
  for (const page of openPages) page.close();
  storage.clear();
  quota = Infinity;
  performance.now = now;
});

class Page {
  window = Object.assign(new EventTarget(), { Event, performance });
  document = Object.assign(new EventTarget(), { defaultView: this.window, hidden: false });
  games = [];
  neighbours = new Set();

  constructor(tags, address) {
    Object.assign(this, { tags, address });
    Object.assign(this.window, { document: this.document, location: new URL(address) });
    openPages.add(this);
  }

  get game() {
    return this.games[0];
  }

  add(game) {
    if (!this.games.includes(game)) this.games.push(game);
    game.connect(this);
    return game;
  }

  async reload() {
    this.close();
    await Promise.all(this.tags.map((tag) => this.add(new HeadlessGame(attributesOf(tag), this)).updateComplete));
    return this;
  }

  close() {
    for (const game of this.games.splice(0)) if (game.isConnected) game.remove();
  }
}

/** Opens a tab with a game for each text of attributes. */
export const openPage = (...tags) => new Page(tags, 'http://127.0.0.1/').reload();

export const openGame = (attributes = '', { address = 'http://127.0.0.1/' } = {}) =>
  new Page([attributes], address).reload();

export async function openLayout(layout) {
  const page = await openGame('seed="1"');
  await page.game.newGame({ layout });
  return page;
}

export async function addGame(page, attributes) {
  const game = page.add(new HeadlessGame(attributes, page));
  await game.updateComplete;
  return game;
}

/** Changes attributes, and waits for whatever they cause. */
export async function change(game, attributes) {
  Object.assign(game, attributes);
  game.loader.followAttributesSoon();
  game.winSender.sendWaitingSoon();
  await game.updateComplete;
}
