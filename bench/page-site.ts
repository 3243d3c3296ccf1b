// A real server for the builds, since the lazy one fetches its own files.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, NetworkConditions, Page, Viewport } from 'puppeteer-core';
import { filesUnder } from '../build/project.js';
import { LOOPBACK } from '../build/launch/free-port.js';
import { HOST_PAGE, SLOWDOWN, untilCards } from './page-stage.js';

const PAGES = {
  blank: '<!doctype html>',
  lazy: `${HOST_PAGE}<script type="module" src="/lazy/spider-solitaire.js"></script>`,
  'one-file': `${HOST_PAGE}<script defer src="/spider-solitaire.js"></script>`,
};

export interface Site {
  origin: string;
  /** The gzipped size of each script that was fetched, by its path. */
  fetched: Map<string, number>;
}

/** Serves a build's scripts gzipped, with a page for each way to load them, for as long as `use` takes. */
export async function withSite<T>(dist: string, use: (site: Site) => Promise<T>): Promise<T> {
  const scripts = [join(dist, 'spider-solitaire.js'), ...filesUnder(join(dist, 'lazy'))].filter((file) =>
    file.endsWith('.js'),
  );
  const files = new Map<string, Buffer>([
    ...Object.entries(PAGES).map(([name, html]) => [`/${name}.html`, gzipSync(html)] as const),
    ...scripts.map((file) => [`/${relative(dist, file).replaceAll(sep, '/')}`, gzipSync(readFileSync(file))] as const),
  ]);
  const fetched = new Map<string, number>();
  const server = createServer(({ url = '' }, response) => {
    const [path] = url.split('?');
    const body = files.get(path);
    if (!body) return void response.writeHead(404).end();
    const isScript = path.endsWith('.js');
    if (isScript) fetched.set(path, body.length);
    response
      .writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html', 'content-encoding': 'gzip' })
      .end(body);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  try {
    return await use({ origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`, fetched });
  } finally {
    server.close().closeAllConnections();
  }
}

export interface SiteVisit {
  site: Site;
  build: 'lazy' | 'one-file';
  size: Viewport;
  network?: NetworkConditions;
}

/** Lends out a new visitor's page, with a slowed CPU, and the time from its navigation until the first frame with the cards. */
export async function onSite<T>(
  browser: Browser,
  { site, build, size, network }: SiteVisit,
  use: (page: Page, firstCardsMs: number) => T | Promise<T>,
): Promise<T> {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport(size);
    // A new renderer is still setting itself up, which is no part of the game's start.
    await page.goto(`${site.origin}/blank.html`);
    await sleep(700);
    await page.emulateCPUThrottling(SLOWDOWN);
    if (network) await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(`window.__name = (named) => named; window.firstCards = (${untilCards})();`);
    await page.goto(`${site.origin}/${build}.html`);
    return await use(page, (await page.evaluate('firstCards')) as number);
  } finally {
    await context.close();
  }
}
