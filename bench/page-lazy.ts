// The first touch makes the lazy build fetch the rest of the game. This measures what that costs the player.
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { median, milliseconds, reportResult } from './measure.js';
import { inTurns, printDetail, printRatio } from './page-compare.js';
import { onSite, withSite } from './page-site.js';
import { centreOf, stockOf, untilAtRest } from './page-stage.js';
import { firstTwoDeals, type Sample } from './page-visit.js';

const MAX_DEAL_RATIO = 1.2;
const MAX_HINT_MS = 2000;

/** Presses the stock, and gives the time from that press until `hint()` works. */
async function timeUntilHint(page: Page): Promise<number> {
  await untilAtRest(page);
  const { x, y } = await centreOf(await stockOf(page));
  const watch = await page.evaluateHandle(() => {
    async function untilHint({ timeStamp }: Event): Promise<number> {
      for (;;) {
        await new Promise((later) => setTimeout(later, 25));
        const ms = performance.now() - timeStamp;
        try {
          game.hint();
          return ms;
        } catch (error) {
          // It throws until its file has arrived.
          if (ms > 30_000) throw error;
        }
      }
    }
    const touch = new Promise<Event>((resolve) => addEventListener('pointerdown', resolve, { capture: true }));
    return { ms: touch.then(untilHint) };
  });
  await page.mouse.click(x, y);
  return watch.evaluate(({ ms }) => ms);
}

export function measureFirstTouch(
  browser: Browser,
  { dist, size, rounds, detail }: { dist: string; size: Viewport; rounds: number; detail: boolean },
): Promise<void> {
  return withSite(dist, async (site) => {
    const { ours: lazy, theirs: oneFile } = await inTurns(rounds, (turn) =>
      onSite(browser, { site, build: turn === 'ours' ? 'lazy' : 'one-file', size }, (page) =>
        firstTwoDeals(page, detail),
      ),
    );
    const meanOfBoth = (visits: Sample[][]): { ms: number }[] =>
      visits.map(([first, second]) => ({ ms: (first.ms + second.ms) / 2 }));
    printRatio(
      `a deal of the lazy build's first two against the one-file script's, ${size.width} px`,
      MAX_DEAL_RATIO,
      meanOfBoth(lazy),
      meanOfBoth(oneFile),
    );
    for (const [index, name] of ['first', 'second'].entries()) {
      const [ours, theirs] = [lazy, oneFile].map((visits) => visits.map((deals) => deals[index]));
      const medians = [ours, theirs].map((samples) => milliseconds(median(samples.map(({ ms }) => ms))));
      console.log(`         the ${name}: ${medians.join(' against ')}`);
      if (detail) printDetail(ours, theirs);
    }

    // Asking for a hint is work too, so it has visits of its own.
    const waits: number[] = [];
    while (waits.length < rounds) waits.push(await onSite(browser, { site, build: 'lazy', size }, timeUntilHint));
    reportResult(
      `from the first touch until Hint is ready, ${size.width} px`,
      `${milliseconds(median(waits))} (target ${MAX_HINT_MS}; slowest ${milliseconds(Math.max(...waits))})`,
      median(waits) <= MAX_HINT_MS,
    );
  });
}
