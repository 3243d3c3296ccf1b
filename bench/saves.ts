// What a move, a reload and Choose a deal cost in Chromium, with few games under way and with ten years of them.
import type { Browser, Page } from 'puppeteer-core';
import { launchChromium } from '../build/launch/launch-browser.js';
import { buildIfStale } from '../build/project.js';
import { addDays, today } from '../src/core/deals/days.js';
import { dealNumber } from '../src/engine/index.js';
import { machine, median, milliseconds, reportResult } from './measure.js';
import { scriptOf, THIS_BUILD } from './page-builds.js';
import { HOST_PAGE, SIZES } from './page-stage.js';

const [FEW, MANY] = [30, 3650];
const RELOADS = 7;
const TIMES_EACH = 5;

const PAGE = `${HOST_PAGE}<script src="game.js"></script><script>
  window.__name = (named) => named;
  game.style.setProperty('--spider-duration', '0s');
  game.updateComplete.then(() => performance.mark('drawn'));
</script>`;

/** Copies the save of the game on the table for each of the last days, since playing them all would take minutes. */
function fillStorage(page: Page, count: number): Promise<void> {
  const days = Array.from({ length: count }, (_, at) => addDays(today(), -1 - at));
  const deals = days.map((day) => ({ day, seed: dealNumber(day), at: Date.parse(day), id: day.padStart(21, '0') }));
  return page.evaluate((copies) => {
    game.play('deal');
    const exported = game.exportStats();
    const [result] = exported.results;
    const key = Object.keys(localStorage).find((each) => each.includes(':save:')) as string;
    const save = JSON.parse(localStorage[key]);
    game.importStats({ ...exported, results: copies.map((copy) => ({ ...result, ...copy })) });
    for (const { id, seed, day, at } of copies) {
      const copy = { ...save, id, seed, day, dealtOn: day, kept: true, savedAt: at };
      localStorage[key.replace(`.${save.seed}:${save.id}:`, `.${seed}:${id}:`)] = JSON.stringify(copy);
    }
  }, deals);
}

/** This runs in the page, just after a reload. */
async function timeVisit(times: number): Promise<Record<'reload' | 'move' | 'dialog', number[]>> {
  async function time(act: () => unknown): Promise<number> {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    act();
    await game.updateComplete;
    game.getBoundingClientRect();
    return performance.now() - start;
  }
  await game.updateComplete;
  const [move, dialog]: number[][] = [[], []];
  while (move.length < times) move.push(await time(() => game.undo() || game.play('deal')));
  while (dialog.length < times) dialog.push(await time(() => game.command('deals')));
  return { reload: [performance.getEntriesByName('drawn')[0].startTime], move, dialog };
}

async function openWith(browser: Browser, count: number): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  const script = { contentType: 'text/javascript', body: scriptOf(THIS_BUILD) };
  await page.setViewport(SIZES[1]);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    void request.respond(request.url().endsWith('.js') ? script : { contentType: 'text/html', body: PAGE });
  });
  await page.goto('http://localhost/');
  await fillStorage(page, count);
  return page;
}

if (!buildIfStale()) process.exit(1);
const browser = await launchChromium();
try {
  console.log(`${machine()}. Medians over ${RELOADS} reloads, until the game is drawn.`);
  const pages = [await openWith(browser, 0), await openWith(browser, FEW), await openWith(browser, MANY)];
  const visits = pages.map((): Awaited<ReturnType<typeof timeVisit>>[] => []);
  // The pages take turns, so that a busy moment of the machine falls on all of them.
  for (let round = 0; round < RELOADS; round++) {
    for (const [at, page] of pages.entries()) {
      await page.bringToFront();
      await page.reload();
      visits[at].push(await page.evaluate(timeVisit, TIMES_EACH));
    }
  }
  for (const [name, kind, base, factor] of [
    ['a move', 'move', 0, 2],
    ['a reload', 'reload', 0, 2],
    ['Choose a deal', 'dialog', 1, 1.25],
  ] as const) {
    const [few, many] = [base, 2].map((at) => median(visits[at].flatMap((visit) => visit[kind])));
    const target = `${name} with ${MANY} games under way, within ${factor} times that with ${base ? FEW : 'no other'}`;
    reportResult(target, `${milliseconds(many)} against ${milliseconds(few)}`, many <= factor * few);
  }
} finally {
  await browser.close();
}
