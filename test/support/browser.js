// Everything a browser test needs. Pages, storage, held input and emulation are all reset after each test.
// Chai comes bare, as every file would otherwise load Lit, fixtures and four plugins that it doesn't use.
export { expect } from '@esm-bundle/chai';
export {
  cdp,
  collectGarbage,
  emulateMedia,
  entriesAt,
  isCollected,
  setTimeZone,
  setViewport,
  startLeaderboard,
} from './page/environment.js';
export * from './events.js';
export * from './page/game.js';
export * from './page/host-page.js';
export * from './page/input.js';
export * from './page/inspect.js';
export { pointIn } from './page/points.js';
export { afterTest, browserName, can, itNeeds, itUnder, sleep, until } from './page/session.js';
export { cardsOf, columnsOf, deepAll, settle, stockOf } from './page/table.js';
