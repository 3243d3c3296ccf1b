// These checks need no other build: the game must not slow down, work while idle or grow as it is played.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { WINS } from '../test/support/wins.js';
import { cardCode } from '../src/engine/cards.js';
import type { Action } from '../src/index.js';
import { median, milliseconds, reportResult } from './measure.js';
import { cardOf, centreOf, OPENING } from './page-stage.js';
import { CATEGORIES, traceOf } from './page-trace.js';

/** Gives the main thread's time for the script, style and layout of each action. They come 300 ms apart. */
async function timeActions(page: Page, actions: Action[]): Promise<number[]> {
  const trace = await traceOf(page, CATEGORIES.marks, () =>
    page.evaluate(async (list) => {
      for (const action of list) {
        await new Promise((later) => setTimeout(later, 300));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        performance.mark('bench:before');
        if (!game.play(action).ok) throw new Error('The bench played an illegal action');
        await game.updateComplete;
        game.getBoundingClientRect();
        performance.mark('bench:after');
      }
    }, actions),
  );
  const timesOf = (mark: string): number[] => trace.filter(({ name }) => name === mark).map(({ tts }) => Number(tts));
  const starts = timesOf('bench:before');
  return timesOf('bench:after').map((end, index) => (end - starts[index]) / 1000);
}

/** Counts the changes to the game's DOM from now on, other than to a `style` attribute, and returns the counter. */
async function watchRenders(page: Page): Promise<() => Promise<number>> {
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

/** One card goes to and fro, so that the table is the same at move 20 and at move 2,000. */
async function longGame(page: Page): Promise<void> {
  const toAndFro = (count: number): Action[] =>
    Array.from({ length: count }, (_, move) =>
      move % 2 ? { from: 1, to: 0, count: 1 } : { from: 0, to: 1, count: 1 },
    );
  const layout = await page.evaluate(() => game.state?.layout ?? { columns: [], stock: '' });
  const words = [...layout.columns, layout.stock].join(' ').replaceAll('| ', '').split(' ');
  for (const card of ['9S', '8S', '9H']) words.splice(words.indexOf(card), 1);
  const columns = ['9S 8S', '9H', ...Array.from({ length: 8 }, () => words.splice(0, 6).join(' '))];
  const measureFrom = async (move: number): Promise<number[]> => {
    await page.evaluate((table) => game.newGame({ layout: table }), { columns, stock: words.join(' ') });
    await page.evaluate((list) => list.forEach((action) => game.play(action)), toAndFro(move));
    return timeActions(page, toAndFro(20));
  };
  await measureFrom(2000);
  const [early, late]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    early.push(...(await measureFrom(10)));
    late.push(...(await measureFrom(1990)));
  }
  const [first, last] = [median(early), median(late)];
  reportResult(
    'move 20 against move 2,000',
    `median ${milliseconds(first)} and ${milliseconds(last)} (10% is allowed for noise)`,
    last <= 1.1 * first,
  );
}

async function dragging(page: Page): Promise<void> {
  await page.evaluate(() => game.play('deal'));
  await sleep(2500);
  // The first card of the stock lands on the first column.
  const card = await cardOf(page, 0, cardCode(OPENING.stock[0]));
  const from = await centreOf(card);
  const to = { x: 900, y: 500 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y + 20);
  await sleep(200);
  const [before, renders] = [await page.metrics(), await watchRenders(page)];
  await page.mouse.move(to.x, to.y, { steps: 120 });
  const layouts = Number((await page.metrics()).LayoutCount) - Number(before.LayoutCount);
  const changes = await renders();
  const end = await centreOf(card);
  if (Math.hypot(end.x - to.x, end.y - to.y) > 50) throw new Error('The card did not follow the pointer');
  reportResult('120 steps of a drag', `${layouts} layouts, ${changes} changes to the DOM`, !layouts && !changes);
}

async function idling(page: Page): Promise<void> {
  for (const running of [false, true]) {
    if (running) await page.evaluate(() => game.play('deal'));
    await sleep(3000);
    const before = await page.metrics();
    await sleep(5000);
    const after = await page.metrics();
    const [layouts, script] = (['LayoutCount', 'ScriptDuration'] as const).map(
      (name) => Number(after[name]) - Number(before[name]),
    );
    const met = running ? layouts <= 6 : !layouts && !script;
    reportResult(
      `5 s idle, clock ${running ? 'running' : 'at rest'}`,
      `${layouts} layouts, ${milliseconds(1000 * script)} of script`,
      met,
    );
  }
}

async function heap(page: Page): Promise<void> {
  await page.emulateCPUThrottling(null);
  const session = await page.createCDPSession();
  const after = async (games: number): Promise<{ kB: number; nodes: number }> => {
    for (let played = 0; played < games; played++) {
      await page.evaluate(
        async ({ variant, suits, seed, actions }) => {
          await game.newGame({ variant, suits, seed });
          for (const [move, action] of actions.entries()) {
            if (!game.play(action).ok) throw new Error('The bench played an illegal action');
            if (move % 20 === 0) await game.updateComplete;
          }
        },
        WINS[played % 10],
      );
    }
    // The same table both times: the win dialog has more rows as the leaderboard fills.
    await page.evaluate(() => game.newGame({ variant: 'spider', suits: 4, seed: 1 }));
    await sleep(6000);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize = 0, Nodes = 0 } = await page.metrics();
    return { kB: Math.round(JSHeapUsedSize / 1000), nodes: Nodes };
  };
  const [warm, end] = [await after(50), await after(200)];
  const figures = `${warm.kB} to ${end.kB} kB, ${warm.nodes} to ${end.nodes} nodes`;
  reportResult(
    'heap over 200 won games, after 50 to warm up',
    figures,
    end.kB <= 1.1 * warm.kB && end.nodes <= warm.nodes + 50,
  );
}

export const CHECKS = { long: longGame, drag: dragging, idle: idling, heap };
