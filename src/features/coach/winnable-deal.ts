import { randomDealNumber } from '../../core/deals/seeds.js';
import { deal } from '../../engine/deal.js';
import type { Rules } from '../../engine/variants.js';
import type { MessageController } from '../../core/chrome/message/message-controller.js';
import { solveWith } from '../../solver/solve.js';
import type { Runner } from '../../solver/worker/jobs.js';

const SEARCH_MS = 10_000;
/** Most deals are solved far sooner than this, so a stubborn one is best dropped for another. */
const ONE_DEAL_MS = 1500;

/** Tries random deals, with its progress on show. It gives undefined if time ran out or it was aborted. */
export async function findWinnableDeal(
  rules: Rules,
  { runner, messages, signal }: { runner: Runner; messages: MessageController; signal: AbortSignal },
): Promise<number | undefined> {
  const progress = messages.show({ text: ['findingDeal'], progressMs: SEARCH_MS, pinned: true });
  const deadline = performance.now() + SEARCH_MS;
  try {
    for (let msLeft = SEARCH_MS; msLeft > 0; msLeft = deadline - performance.now()) {
      const seed = randomDealNumber();
      const timeMs = Math.min(msLeft, ONE_DEAL_MS);
      const { verdict } = await solveWith(runner, deal({ ...rules, seed }), { timeMs, signal });
      if (verdict === 'winnable') return seed;
    }
  } catch {
    // A search that was aborted, or that failed, has proven nothing.
  } finally {
    messages.withdraw(progress);
  }
  return undefined;
}
