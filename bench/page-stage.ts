// The bench knows the game only by its public API and the DOM in docs/theming.md, so that it can drive any build.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, ElementHandle, Page, Point, Viewport } from 'puppeteer-core';
import { deal } from '../src/engine/index.js';
import type { SpiderSolitaire } from '../src/index.js';

export const SLOWDOWN = 4;
export const SIZES = [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
];

/** This is the position that the page opens with. */
export const OPENING = deal({ suits: 4, seed: 1 });

declare global {
  /** The element, by its id. */
  const game: SpiderSolitaire;
}

export const HOST_PAGE = `<!doctype html><html lang="en"><body style="margin:0">
<p style="position:absolute;font:600 14px system-ui">A page <span style="font-weight:400">with some text</span></p>
<spider-solitaire id="game" suits="4" seed="1" style="height:100vh"></spider-solitaire>`;

/** Lends out a new page with empty storage and a slowed CPU, whose element is waiting for its script. */
export async function onStage<T>(browser: Browser, size: Viewport, use: (page: Page) => Promise<T>): Promise<T> {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport(size);
    // Every request is answered here, so nothing touches the network.
    await page.setRequestInterception(true);
    page.on('request', (request) => void request.respond({ contentType: 'text/html', body: HOST_PAGE }));
    await page.goto('http://localhost/');
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.evaluate('window.__name = (named) => named');
    // A new renderer is still setting itself up, which is no part of the game's start.
    await sleep(700);
    await page.emulateCPUThrottling(SLOWDOWN);
    return await use(page);
  } finally {
    await context.close();
  }
}

/** This runs in the page, and gives the time just after the first frame with all 54 cards. */
export async function untilCards(): Promise<number> {
  const cards = (): Element[] =>
    [...(document.getElementById('game')?.shadowRoot?.querySelectorAll('spider-column') ?? [])].flatMap((column) => [
      ...(column.shadowRoot?.querySelectorAll('[part~=card]') ?? []),
    ]);
  // The urgent task runs before any timer or message could add cards that the frame did not hold.
  const afterFrame = (): Promise<void> =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })));
  const deadline = performance.now() + 30_000;
  do {
    if (performance.now() > deadline) throw new Error('The game showed no cards');
    await afterFrame();
  } while (cards().length < 54);
  return performance.mark('bench:cards').startTime;
}

/** Runs the script. It marks `bench:script` before that, and `bench:cards` just after the first frame with the cards. */
export async function startGame(page: Page, script: string): Promise<void> {
  await page.evaluate(`window.untilCards = ${untilCards}`);
  await page.evaluate(async (text) => {
    // A host loads the script from an address, and only then does the browser compile it on another thread.
    const src = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
    await (await fetch(src)).text();
    performance.mark('bench:script');
    document.head.append(Object.assign(document.createElement('script'), { src }));
    await untilCards();
  }, script);
}

export const isAnimating = (page: Page): Promise<boolean> =>
  page.evaluate(() => {
    const animates = ({ shadowRoot }: Element): boolean =>
      shadowRoot !== null &&
      (shadowRoot.getAnimations().some(({ playState }) => playState === 'running') ||
        [...shadowRoot.querySelectorAll('*')].some(animates));
    return animates(game);
  });

export async function untilAtRest(page: Page): Promise<void> {
  do await sleep(300);
  while (await isAnimating(page));
}

export async function centreOf(element: ElementHandle | null | undefined): Promise<Point> {
  const box = await element?.boundingBox();
  if (!box) throw new Error('The bench could not find the stock or a card on the screen');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const stockOf = (page: Page): Promise<ElementHandle | null> => page.$('>>> spider-stock');

/** Finds a face-up card, such as `TS`, in a column. */
export async function cardOf(page: Page, column: number, card: string): Promise<ElementHandle | null> {
  const columns = await page.$$('>>> spider-column');
  return columns[column].$(`>>> [data-card="${card}"]`);
}
