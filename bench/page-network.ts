// The lazy build's first load: its size, and its first cards over a slow network against the other build's.
import type { Browser, Viewport } from 'puppeteer-core';
import { reportResult } from './measure.js';
import { type Builds, inTurns, printRatio } from './page-compare.js';
import { onSite, withSite } from './page-site.js';
import { SIZES, untilAtRest } from './page-stage.js';

const SLOW_4G = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const MAX_FIRST_LOAD = 70_000;

/** Counts all that a page fetches when nobody touches the game. */
export function measureFirstLoad(browser: Browser, dist: string): Promise<void> {
  return withSite(dist, async (site) => {
    await onSite(browser, { site, build: 'lazy', size: SIZES[0] }, untilAtRest);
    const bytes = [...site.fetched.values()].reduce((sum, size) => sum + size, 0);
    reportResult(
      'first load of the lazy build',
      `${bytes} bytes gzipped (target ${MAX_FIRST_LOAD})`,
      bytes <= MAX_FIRST_LOAD,
    );
  });
}

export async function compareOverNetwork(
  browser: Browser,
  { builds, size, rounds }: { builds: Builds; size: Viewport; rounds: number },
): Promise<void> {
  const { ours, theirs } = await inTurns(rounds, (turn) =>
    withSite(builds[turn], (site) =>
      onSite(browser, { site, build: 'lazy', size, network: SLOW_4G }, (_, ms) => ({ ms })),
    ),
  );
  printRatio(`first cards of the lazy build at 1.6 Mbit/s and 150 ms, ${size.width} px`, 1, ours, theirs);
}
