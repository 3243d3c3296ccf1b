import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { getMimeType } from 'hono/utils/mime';
import { LOOPBACK } from '../../../build/launch/free-port.js';
import { launchFirefox, launchTestChromium } from '../../../build/launch/launch-browser.js';
import { clickAsAPlayer } from './player-mouse.js';

let launched;
after(async () => (await launched)?.close());

/** Serves a folder on loopback until the test ends, and gives its address. */
export async function serveFolder(test, folder) {
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, 'http://host').pathname);
    if (!existsSync(file) || !statSync(file).isFile())
      return response.writeHead(file.endsWith('.ico') ? 204 : 404).end();
    response.writeHead(200, { 'content-type': getMimeType(file) ?? 'text/plain' }).end(readFileSync(file));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://${LOOPBACK}:${server.address().port}`;
}

/** A Chromium page with empty storage, closed when the test ends. `problems` gathers its errors and warnings. */
export async function newPage(test) {
  const context = await (await (launched ??= launchTestChromium())).createBrowserContext();
  test.after(() => context.close());
  const page = await context.newPage();
  clickAsAPlayer(page);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => ['error', 'warn'].includes(message.type()) && problems.push(message.text()));
  page.setDefaultTimeout(45_000);
  await page.setViewport({ width: 1100, height: 800 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  return { page, problems };
}

/** The same in a Firefox of its own. */
export async function newFirefoxPage(test) {
  const browser = await launchFirefox();
  test.after(() => browser.close());
  const page = await browser.newPage();
  clickAsAPlayer(page);
  page.setDefaultTimeout(45_000);
  await page.setViewport({ width: 1100, height: 800 });
  return { page };
}

/** Waits for the page's first game to be dealt and drawn, and gives a handle on it. */
export async function dealtGame(page) {
  await page.waitForFunction(() => document.querySelector('spider-solitaire')?.state);
  const game = await page.$('spider-solitaire');
  await game.evaluate((element) => element.updateComplete);
  return game;
}

/** In deal 1 of `spider`, a click on the ten that ends column 4 moves it onto a jack. */
export async function clickFirstMove(game) {
  const card = await game.evaluateHandle(({ shadowRoot }) =>
    shadowRoot.querySelectorAll('spider-column')[4].shadowRoot.querySelector('[data-card^="T"]'),
  );
  await card.asLocator().click();
  await game.frame.waitForFunction((element) => element.state.moves === 1, {}, game);
}
