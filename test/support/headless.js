// The game's logic with no DOM: the element's own attributes, methods and core, in stand-ins for tabs.
// All tabs share one storage, which is emptied after each test.
import { afterEach } from 'node:test';
import { registerRows } from '../../src/core/element/feature-row.js';
import { coreOf, SolitaireMethods } from '../../src/core/element/methods.js';
import * as catalogue from '../../src/features/catalogue/index.js';
import { startCoach } from '../../src/features/coach/coach.js';
import { text as coachText } from '../../src/features/coach/text.js';
import { GameList } from '../../src/features/deal-picker/game-list.js';
import * as leaderboard from '../../src/features/leaderboard/index.js';
import { Marks } from '../../src/features/marks/marks.js';
import { text as marksText } from '../../src/features/marks/text.js';
import * as routes from '../../src/features/routes/index.js';
import * as rows from '../../src/features/rows.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { startTestClock } from './clock.js';
import { seededRandom } from './solver.js';

export { expect } from 'chai';
export { holdTime, setHidden } from './api/stand-ins.js';
export * from './api/storage.js';
export * from './events.js';
export * from './games.js';

// Every test has the same day, and draws the same deals and ids, at each run.
startTestClock();
let random = seededRandom(1);
Math.random = () => random(2 ** 32) / 2 ** 32;
crypto.getRandomValues = (words) =>
  Object.assign(
    words,
    words.map(() => random(2 ** 32)),
  );

let quota = Infinity;
const sizeOf = (storage) => Object.entries(storage).flat().join('').length;

/** Leaves this many characters of room, and returns a function that frees the rest. */
export function fillMemoryStorage(room = 0) {
  quota = sizeOf(localStorage) + room;
  return () => (quota = Infinity);
}

/** As in a browser, the stored keys are the object's own. */
class MemoryStorage {
  get length() {
    return Object.keys(this).length;
  }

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

/** A tab's own storage has a quota of its own. */
class TabStorage extends MemoryStorage {
  setItem(key, text) {
    this[key] = text;
  }
}

const storage = new MemoryStorage();
Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });

/** The features that work with no view. Only a build can make the solver's worker, so the coach searches on this thread. */
const FEATURES = {
  catalogue,
  leaderboard,
  routes,
  marks: { text: marksText, start: (core) => new Marks(core) },
  coach: { text: coachText, start: (core) => startCoach(core, runInSlices) },
};

const ROWS = Object.fromEntries(Object.entries(rows).filter(([name]) => name in FEATURES));
registerRows(rows);

/** These messages are about a win on its way to a leaderboard, or a link. */
const REPORTS = ['whichWin', 'whichDayWin', 'badLink'];

/** It stands in only for what a DOM would do. Its events reach its document and window, as if they bubbled. */
class HeadlessGame extends SolitaireMethods {
  id = '';
  isConnected = false;
  /** Those of the messages that are reports, in English. */
  reports = [];

  constructor(attributes, { neighbours }) {
    super({ rows: ROWS, features: FEATURES, neighbours });
    Object.assign(this, attributes);
    this.core = coreOf(this);
    const { session, profile, messages, loader, pageDeals, features, language } = this.core;
    const { topTen, winSender } = features.get('leaderboard');
    Object.assign(this, {
      session,
      profile,
      messages,
      loader,
      pageDeals,
      topTen,
      winSender,
      gameList: new GameList(this.core),
    });
    for (const method of ['show', 'queue']) {
      const tell = messages[method].bind(messages);
      messages[method] = (message, options) => {
        if (REPORTS.includes(message.text[0])) this.reports.push(language.t(...message.text));
        return tell(message, options);
      };
    }
  }

  addController(controller) {
    (this.controllers ??= []).push(controller);
  }

  requestUpdate() {}

  /** Does what the controllers do before a render. */
  update() {
    for (const controller of this.controllers) controller.hostUpdate?.();
  }

  get updateComplete() {
    return new Promise((resolve) => setImmediate(resolve));
  }

  dispatchEvent(event) {
    const isUncancelled = super.dispatchEvent(event);
    for (const target of [this.ownerDocument, this.ownerDocument?.defaultView]) {
      target?.dispatchEvent(new CustomEvent(event.type, event));
    }
    return isUncancelled;
  }

  connect({ document, address }) {
    Object.assign(this, { ownerDocument: document, baseURI: address, isConnected: true, hasUpdated: true });
    for (const controller of this.controllers) controller.hostConnected?.();
  }

  remove() {
    this.isConnected = false;
    for (const controller of this.controllers) controller.hostDisconnected?.();
  }

  /** All that Choose a deal can list. */
  get underWay() {
    this.profile.syncResults();
    this.gameList.lookAgain();
    return this.gameList.games.latest(Infinity);
  }

  /** What the message line says, in English. */
  get line() {
    this.update();
    const { current } = this.messages;
    return current ? this.core.language.t(...current.text) : '';
  }

  /** Presses the message's first button. */
  takeOffer() {
    this.update();
    this.messages.current.offers[0].take();
  }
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
  random = seededRandom(1);
  performance.now = now;
});

const { setTimeout, clearTimeout } = globalThis;
/** The window's only timer waits for midnight. No test's clock holds it, and it does not keep Node running. */
const TIMERS = { setTimeout: (...args) => setTimeout(...args).unref(), clearTimeout };

let loads = 0;

/** A document's `performance`. All share the one clock, which a test may hold. */
class Timing {
  constructor(timeOrigin) {
    this.timeOrigin = timeOrigin;
  }

  get now() {
    return () => performance.now();
  }

  set now(now) {
    performance.now = now;
  }
}

class Page {
  window = Object.assign(new EventTarget(), { Event, ...TIMERS });
  games = [];
  neighbours = new Set();

  /** A tab's pages share its `sessionStorage`. */
  constructor(tags, { address = 'http://127.0.0.1/', sessionStorage = new TabStorage() } = {}) {
    Object.assign(this, { tags, address });
    Object.assign(this.window, { top: this.window, sessionStorage, history: { length: 1 } });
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

  reload() {
    return this.load('reload');
  }

  /** Comes to the same address again, as by a bookmark. */
  visit() {
    return this.load('navigate');
  }

  async load(type) {
    this.close();
    const entries = [{ type, name: this.address }];
    this.document = Object.assign(new EventTarget(), { defaultView: this.window, hidden: false });
    Object.assign(this.window, {
      document: this.document,
      location: new URL(this.address),
      performance: Object.assign(new Timing(++loads), { getEntriesByType: () => entries }),
    });
    await Promise.all(this.tags.map((tag) => this.add(new HeadlessGame(attributesOf(tag), this)).updateComplete));
    return this;
  }

  close() {
    for (const game of this.games.splice(0)) if (game.isConnected) game.remove();
  }
}

/** Opens a tab with a game for each text of attributes. */
export const openPage = (...tags) => new Page(tags).visit();

/** Takes the `address`, and for a later page of a tab its `sessionStorage` and the `type` of the navigation. */
export const openGame = (attributes = '', { type = 'navigate', ...tab } = {}) => new Page([attributes], tab).load(type);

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
  await game.updateComplete;
  game.update();
  await game.updateComplete;
}
