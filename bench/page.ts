import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { launchChromium } from '../scripts/launch-browser.js';
import type { Action } from '../src/index.js';
import { machine, median, percentile } from './measure.js';
import { openStage, SLOWDOWN, startGame, timeActions, watchRenders, type Spans } from './page-stage.js';
import { WINS } from '../scripts/wins.js';

const SIZES = [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
];

const ms = (value: number): string => `${value.toFixed(1)} ms`;

function report(name: string, figures: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${name}: ${figures}`);
  if (!met) process.exitCode = 1;
}

const browser = await launchChromium();

async function onStage<T>(measure: (page: Page, start: Spans) => Promise<T>, size = SIZES[1]): Promise<T> {
  const page = await openStage(browser, size);
  const result = await measure(page, await startGame(page));
  await page.browserContext().close();
  return result;
}

async function startUp(): Promise<void> {
  for (const size of SIZES) {
    const runs: Spans[] = [];
    for (let run = 0; run < 9; run++) runs.push(await onStage(async (_, start) => start, size));
    const [wall, thread] = (['wall', 'thread'] as const).map((clock) => median(runs.map((run) => run[clock][0])));
    report(`playable, ${size.width} px`, `median of 9: ${ms(wall)}, of which the page ran ${ms(thread)}`, wall <= 300);
  }
}

async function moves(): Promise<void> {
  const { actions } = WINS[0];
  const spread = (times: number[]): string => `median ${ms(median(times))}, p95 ${ms(percentile(times, 0.95))}`;
  for (const size of SIZES) {
    const { wall, thread } = await onStage((page) => timeActions(page, actions), size);
    const deals = thread.filter((_, index) => actions[index] === 'deal');
    const figures = `work: ${spread(thread)}, deals alone ${ms(median(deals))}; by the clock: ${spread(wall)}`;
    report(`${thread.length} actions of a won game, ${size.width} px`, figures, percentile(thread, 0.95) <= 16);
  }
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
    return (await timeActions(page, toAndFro(20))).thread;
  };
  await measureFrom(2000);
  const [early, late]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    early.push(...(await measureFrom(10)));
    late.push(...(await measureFrom(1990)));
  }
  const [first, last] = [median(early), median(late)];
  report(
    'move 20 against move 2,000',
    `median ${ms(first)} and ${ms(last)} (10% is allowed for noise)`,
    last <= 1.1 * first,
  );
}

async function dragging(page: Page): Promise<void> {
  await page.evaluate(() => game.play('deal'));
  await sleep(2500);
  const card = await (await page.$('>>> spider-column >>> [data-card]:last-of-type'))?.boundingBox();
  if (!card) throw new Error('No card to drag');
  await page.mouse.move(card.x + 20, card.y + 20);
  await page.mouse.down();
  await page.mouse.move(card.x + 40, card.y + 40);
  await sleep(200);
  const [before, renders] = [await page.metrics(), await watchRenders(page)];
  await page.mouse.move(900, 500, { steps: 120 });
  const layouts = Number((await page.metrics()).LayoutCount) - Number(before.LayoutCount);
  const changes = await renders();
  const held = !!(await page.$('>>> [data-held]'));
  report('120 steps of a drag', `${layouts} layouts, ${changes} changes to the DOM`, held && !layouts && !changes);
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
    report(
      `5 s idle, clock ${running ? 'running' : 'at rest'}`,
      `${layouts} layouts, ${ms(1000 * script)} of script`,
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
          for (const [move, action] of actions.entries())
            if (game.play(action).ok && move % 20 === 0) await game.updateComplete;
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
  report(
    'heap over 200 won games, after 50 to warm up',
    figures,
    end.kB <= 1.1 * warm.kB && end.nodes <= warm.nodes + 50,
  );
}

const PARTS: Record<string, () => Promise<void>> = {
  start: startUp,
  moves,
  long: () => onStage(longGame),
  drag: () => onStage(dragging),
  idle: () => onStage(idling),
  heap: () => onStage(heap),
};

const wanted = process.argv.slice(2);
console.log(`${await browser.version()}, CPU slowed ${SLOWDOWN}x, ${machine()}`);
try {
  for (const name of wanted.length ? wanted : Object.keys(PARTS)) {
    if (name in PARTS) await PARTS[name]();
    else report(name, `no such part; there are ${Object.keys(PARTS).join(', ')}`, false);
  }
} finally {
  await browser.close();
}
