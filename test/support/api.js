// The browser harness, and more for the tests of the interface, saving, solver, statistics and leaderboard.
export * from './browser.js';
export * from './games.js';
export * from './api/elements.js';
export * from './api/player.js';
export * from './api/stand-ins.js';
export * from './api/storage.js';
