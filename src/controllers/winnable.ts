import { deal } from '../engine/deal.js';
import type { Rules } from '../game/new-game.js';
import { randomDealNumber } from '../game/random.js';
import { solveInBackground } from '../solver/client.js';

export const WINNABLE_SEARCH_MS = 10_000;
/** Most deals are solved far sooner than this, so a stubborn one is best dropped for another. */
const ONE_DEAL_MS = 1500;

/** A deal number that is proven winnable, or undefined if time ran out. Rejects when aborted. */
export async function findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
  const deadline = performance.now() + WINNABLE_SEARCH_MS;
  for (let left; (left = deadline - performance.now()) > 0;) {
    const seed = randomDealNumber();
    const timeMs = Math.min(left, ONE_DEAL_MS);
    const { verdict } = await solveInBackground(deal({ ...rules, seed }), { timeMs, signal });
    if (verdict === 'winnable') return seed;
  }
}
