import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import type { Action, SpiderSolitaire } from '../src/index.js';

export const SLOWDOWN = 4;
export const SCRIPT = readFileSync(new URL('../dist/spider-solitaire.js', import.meta.url), 'utf8');

declare global {
  /** The element, by its id. */
  const game: SpiderSolitaire;
}

const HOST_PAGE = `<!doctype html><html lang="en"><body style="margin:0">
<p style="position:absolute;font:600 14px system-ui">A page <span style="font-weight:400">with some text</span></p>
<spider-solitaire id="game" suits="4" seed="1" style="height:100vh"></spider-solitaire>`;

/** A page with empty storage and a slowed CPU, whose element is waiting for its script. Nothing touches the network. */
export async function openStage(browser: Browser, viewport = { width: 1280, height: 720 }): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(viewport);
  await page.setRequestInterception(true);
  page.on('request', (request) => void request.respond({ contentType: 'text/html', body: HOST_PAGE }));
  await page.goto('http://localhost/');
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.evaluate('window.__name = (named) => named');
  // A new renderer is still setting itself up, which is no part of the game's start.
  await sleep(1000);
  await page.emulateCPUThrottling(SLOWDOWN);
  return page;
}

/** Milliseconds by the clock, and of the page's own thread, which leaves out the time that it waited for a core. */
export interface Spans {
  wall: number[];
  thread: number[];
}

/** Times what lies between each pair of `performance.mark('bench')` that the work makes. */
async function spansOf(page: Page, work: () => Promise<void>): Promise<Spans> {
  await page.tracing.start({ categories: ['-*', 'blink.user_timing'] });
  await work();
  const trace = JSON.parse(new TextDecoder().decode(await page.tracing.stop())) as {
    traceEvents: { name: string; ts: number; tts: number }[];
  };
  const marks = trace.traceEvents.filter(({ name }) => name === 'bench').sort((a, b) => a.ts - b.ts);
  const spans = (clock: 'ts' | 'tts'): number[] =>
    marks.flatMap((mark, at) => (at % 2 ? (mark[clock] - marks[at - 1][clock]) / 1000 : []));
  return { wall: spans('ts'), thread: spans('tts') };
}

/** From the script's arrival until the cards are laid out and their first frame is painted. */
export const startGame = (page: Page): Promise<Spans> =>
  spansOf(page, () =>
    page.evaluate(async (text) => {
      performance.mark('bench');
      document.head.append(Object.assign(document.createElement('script'), { text }));
      await game.updateComplete;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      performance.mark('bench');
    }, SCRIPT),
  );

/** The script, style and layout of each action. Each comes as the last one's animation ends. */
export const timeActions = (page: Page, actions: Action[]): Promise<Spans> =>
  spansOf(page, () =>
    page.evaluate(async (list) => {
      for (const action of list) {
        await new Promise((later) => setTimeout(later, 300));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        performance.mark('bench');
        if (!game.play(action).ok) throw new Error('The bench played an illegal action');
        await game.updateComplete;
        game.getBoundingClientRect();
        performance.mark('bench');
      }
    }, actions),
  );

/** Counts the changes to the game's DOM from now on, other than to a `style` attribute, and returns the counter. */
export async function watchRenders(page: Page): Promise<() => Promise<number>> {
  const tally = await page.evaluateHandle(() => {
    const seen = { changes: 0 };
    const observer = new MutationObserver((records) => {
      seen.changes += records.filter(({ attributeName }) => attributeName !== 'style').length;
    });
    const watch = ({ shadowRoot }: Element): void => {
      if (!shadowRoot) return;
      observer.observe(shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
      shadowRoot.querySelectorAll('*').forEach(watch);
    };
    watch(game);
    return seen;
  });
  return () => tally.evaluate(({ changes }) => changes);
}
