// One visit to the page gives one sample of each figure: the player arrives, deals a row and moves a card.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, Page } from 'puppeteer-core';
import { cardCode } from '../src/engine/cards.js';
import { legalActions, play } from '../src/engine/index.js';
import { cardOf, centreOf, isAnimating, OPENING, startGame, stockOf, untilAtRest } from './page-stage.js';
import {
  type Breakdown,
  breakDown,
  lastPaintBefore,
  pressAfter,
  timeOfMark,
  totalOf,
  type TraceEvent,
  traceOf,
} from './page-trace.js';

export type Figure = 'start' | 'deal' | 'move';

export interface Sample {
  ms: number;
  work: Breakdown;
}

/** Work counts for this long after a press, in every build, so that what is put off is still counted. */
const WINDOW_MS = { deal: 1500, move: 900 };
type Action = keyof typeof WINDOW_MS;
/** The pointer rests this long before a press, so that the work of hovering is over. */
const HOVER_MS = 300;

/** Finds a card that can move once the first row is dealt. It lies on a face-up card, so its move turns none. */
function plainMove(): { column: number; card: string } {
  const dealt = play(OPENING, 'deal');
  const move = dealt.ok ? legalActions(dealt.position).find((action) => action !== 'deal') : undefined;
  if (!dealt.ok || move?.count !== 1) throw new Error('The opening allows no plain move after a deal');
  const { cards } = dealt.position.columns[move.from];
  return { column: move.from, card: cardCode(cards[cards.length - 1]) };
}

/** Clicks with the real mouse, and leaves the page alone until the window has passed. */
async function press(page: Page, action: Action, target: ElementHandle | null, mark: string = action): Promise<void> {
  const { x, y } = await centreOf(target);
  await page.mouse.move(x, y);
  const moves = await page.evaluate((name) => {
    performance.mark(`bench:${name}`);
    return game.state?.moves ?? 0;
  }, mark);
  await sleep(HOVER_MS);
  await Promise.all([page.mouse.down(), page.mouse.up(), sleep(WINDOW_MS[action] + 50)]);
  if ((await page.evaluate(() => game.state?.moves)) !== moves + 1) throw new Error(`The press made no ${action}`);
  if (await isAnimating(page))
    console.warn(`A ${action} was still moving after ${WINDOW_MS[action]} ms: its work is understated.`);
}

function firstCards(trace: TraceEvent[]): Sample {
  const [from, to] = [timeOfMark(trace, 'bench:script'), lastPaintBefore(trace, timeOfMark(trace, 'bench:cards'))];
  return { ms: (to - from) / 1000, work: breakDown(trace, { from, to }) };
}

function workOf(trace: TraceEvent[], action: Action, mark: string = action): Sample {
  const from = pressAfter(trace, timeOfMark(trace, `bench:${mark}`));
  const work = breakDown(trace, { from, to: from + 1000 * WINDOW_MS[action] });
  return { ms: totalOf(work), work };
}

/** Plays as far as these figures need, and gives a sample of each, in their order. */
export async function visit(page: Page, script: string, figures: Figure[], detail: boolean): Promise<Sample[]> {
  const trace = await traceOf(page, detail, async () => {
    await startGame(page, script);
    if (figures.every((figure) => figure === 'start')) return;
    await untilAtRest(page);
    await press(page, 'deal', await stockOf(page));
    if (!figures.includes('move')) return;
    const { column, card } = plainMove();
    await press(page, 'move', await cardOf(page, column, card));
  });
  return figures.map((figure) => (figure === 'start' ? firstCards(trace) : workOf(trace, figure)));
}

/** Deals two rows in a game that shows its cards and has not been touched, and gives a sample of each. */
export async function firstTwoDeals(page: Page, detail: boolean): Promise<Sample[]> {
  const marks = ['first', 'second'];
  await untilAtRest(page);
  const trace = await traceOf(page, detail, async () => {
    for (const mark of marks) await press(page, 'deal', await stockOf(page), mark);
  });
  return marks.map((mark) => workOf(trace, 'deal', mark));
}
