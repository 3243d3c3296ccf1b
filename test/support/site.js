// Opening the demo site's pages in Chromium, as a visitor would.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { getMimeType } from 'hono/utils/mime';
import { build } from 'vite';
import { LOOPBACK } from '../../build/launch/free-port.js';
import { launchTestChromium } from '../../build/launch/launch-browser.js';
import { ROOT } from '../../build/project.js';
import { TEST_CLOCK } from './clock.js';
import { clickAsAPlayer } from './package/player-mouse.js';
import { scratchFolder } from './package/tools.js';
import * as table from './page/table.js';

const SUB_PATH = '/some/where/';

/** Makes `waitForSelector` look on every frame. By default it waits for mutations, and misses those in shadow roots. */
export const SHOWN = { visible: true };

/** Serves a built site as a plain static host would, and only below a sub-path. */
export async function serveSite(folder) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = join(folder, pathname.slice(SUB_PATH.length) || 'index.html');
    if (!pathname.startsWith(SUB_PATH) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': getMimeType(file) }).end(readFileSync(file));
  });
  await once(server.listen(0, LOOPBACK).unref(), 'listening');
  return `http://${LOOPBACK}:${server.address().port}${SUB_PATH}`;
}

/** Builds and serves a copy of the site for one test file, so that files can run side by side. Gives its address. */
export async function serveOwnSite() {
  const folder = scratchFolder();
  await build({ configFile: join(ROOT, 'demo/vite.config.ts'), logLevel: 'warn', build: { outDir: folder } });
  return serveSite(folder);
}

let launched;
after(async () => (await launched)?.close());

/** Opens a page with empty storage, on `TEST_DAY`. `problems` gathers errors, warnings and requests that went wrong. */
export async function visit(t, url, viewport = { width: 1280, height: 800 }) {
  const context = await (await (launched ??= launchTestChromium())).createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  clickAsAPlayer(page);
  await page.evaluateOnNewDocument(TEST_CLOCK);
  const problems = [];
  page.on('console', (message) => ['error', 'warn'].includes(message.type()) && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'response',
    (response) => response.status() >= 400 && problems.push(`${response.status()} ${response.url()}`),
  );
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== LOOPBACK) problems.push(`request to ${hostname}`);
  });
  await page.setViewport(viewport);
  // No test here looks at the cards in flight, and they are slow to draw.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(url);
  return { page, problems };
}

/** The games of a page or frame, once they are dealt. */
export async function gamesIn(frame) {
  await frame.waitForFunction(() => {
    const games = [...document.querySelectorAll('spider-solitaire')];
    return games.length && games.every((game) => game.state);
  });
  return frame.$$('spider-solitaire');
}

export const textOf = (frame, selector) => frame.$eval(selector, ({ textContent }) => textContent);
export const textsOf = (frame, selector) => frame.$$eval(selector, (all) => all.map(({ textContent }) => textContent));

/** Clicks each of the game's buttons, or labelled choices, with these names in turn, once it shows. */
export async function press(game, ...names) {
  const find = new Function(
    'game',
    'name',
    `${table.deepAll}
    return deepAll(game, 'button, label').findLast((element) => {
      const isNamed = (element.ariaLabel ?? element.textContent).trim() === name;
      return isNamed && element.checkVisibility({ visibilityProperty: true });
    });`,
  );
  for (const name of names) await (await game.frame.waitForFunction(find, {}, game, name)).asLocator().click();
}

export const stateOf = (game) => game.evaluate(({ state }) => state);

/** Deals a row by clicking the stock with the mouse: the one move that is legal in every new game. */
export async function clickStock(game) {
  await game.evaluate(new Function('game', `${table.deepAll}; return (${table.settle})(game);`));
  const { moves } = await stateOf(game);
  // A locator waits until the stock has been drawn and keeps its place.
  await (await game.evaluateHandle(table.stockOf)).asLocator().click();
  await game.frame.waitForFunction((game, moves) => game.state.moves > moves, {}, game, moves);
  assert.equal((await stateOf(game)).moves, moves + 1);
}

/** What axe-core finds wrong in a page, without its frames. */
export async function axeViolations(page) {
  await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Moves the page's stopwatch on. */
export const skipTime = (page, ms) =>
  page.evaluate((ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  }, ms);
