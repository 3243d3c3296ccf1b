// The first cards over a slow network, from a real server: the lazy build against the other build's one-file script.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Viewport } from 'puppeteer-core';
import { LOOPBACK } from '../test/launch/free-port.js';
import { filesUnder, ROOT } from '../build/project.js';
import { reportResult } from './measure.js';
import { inTurns, printRatio } from './page-compare.js';
import { HOST_PAGE, SLOWDOWN, untilCards } from './page-stage.js';

const SLOW_4G = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const TARGET = 0.8;
const MAX_FIRST_LOAD = 70_000;

function filesOf(theirs: string): Map<string, Buffer> {
  const lazy = filesUnder(join(ROOT, 'dist/lazy')).filter((file) => file.endsWith('.js'));
  const texts = [
    ['/ours.html', `${HOST_PAGE}<script type="module" src="/lazy/spider-solitaire.js"></script>`],
    ['/theirs.html', `${HOST_PAGE}<script defer src="/theirs.js"></script>`],
    ['/theirs.js', theirs],
    ['/blank.html', '<!doctype html>'],
    ...lazy.map((file) => [`/lazy/${basename(file)}`, readFileSync(file, 'utf8')]),
  ];
  return new Map(texts.map(([path, text]) => [path, gzipSync(text)]));
}

/** Gives the time from the start of the navigation until the first frame with the cards. */
async function timeFirstCards(browser: Browser, size: Viewport, address: string): Promise<{ ms: number }> {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport(size);
    // A new renderer is still setting itself up, which is no part of the game's start.
    await page.goto(new URL('/blank.html', address).href);
    await sleep(700);
    await page.emulateCPUThrottling(SLOWDOWN);
    await page.emulateNetworkConditions(SLOW_4G);
    await page.evaluateOnNewDocument(`window.__name = (named) => named; window.firstCards = (${untilCards})();`);
    await page.goto(address);
    return { ms: (await page.evaluate('firstCards')) as number };
  } finally {
    await context.close();
  }
}

export async function compareOverNetwork(
  browser: Browser,
  { theirs, size, rounds }: { theirs: string; size: Viewport; rounds: number },
): Promise<void> {
  const files = filesOf(theirs);
  const lazyFiles = new Set<string>();
  const server = createServer(({ url = '' }, response) => {
    if (url.startsWith('/lazy/')) lazyFiles.add(url);
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    if (!files.has(url)) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(files.get(url));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  try {
    const times = await inTurns(rounds, (build) => timeFirstCards(browser, size, `${origin}/${build}.html`));
    printRatio(
      `first cards of the lazy build at 1.6 Mbit/s and 150 ms, ${size.width} px`,
      TARGET,
      times.ours,
      times.theirs,
    );
    const bytes = [...lazyFiles].reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0);
    reportResult(
      `all that it fetched, at most ${MAX_FIRST_LOAD} bytes gzipped`,
      `${bytes} bytes`,
      bytes <= MAX_FIRST_LOAD,
    );
  } finally {
    server.close().closeAllConnections();
  }
}
