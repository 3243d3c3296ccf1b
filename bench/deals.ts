// Has a player that had no part in the grading play a sample of each grade.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { DIFFICULTIES } from '../src/core/deals/difficulty.js';
import { dealsOfGrade } from '../src/features/catalogue/catalogue.js';
import { deal, play, toLayout, type Action, type Layout, type Position, type Suits } from '../src/engine/index.js';
import { isWon } from '../src/engine/rules.js';
import { SUIT_COUNTS, VARIANTS } from '../src/engine/variants.js';
import { followHints } from './follow-hints.js';
import { machine, percent, readList, readNumber, reportTarget } from './measure.js';

type Baseline = { plan(layout: Layout, width: number): Action[] };

const BASELINE_WIDTHS: Record<Suits, number> = { 1: 6, 2: 16, 4: 100 };
/** A player that is still going after this many plans is going in circles. */
const MAX_PLANS = 500;

const { values } = parseArgs({
  options: {
    sample: { type: 'string', default: '100' },
    variants: { type: 'string', default: VARIANTS.join() },
    suits: { type: 'string', default: SUIT_COUNTS.join() },
    baseline: { type: 'string' },
  },
});
const sampleSize = readNumber('sample', values.sample);
const baseline = values.baseline ? ((await import(pathToFileURL(values.baseline).href)) as Baseline) : undefined;

function wins(start: Position, suits: Suits): boolean {
  if (!baseline) return followHints(start).history.some(isWon);
  let position = start;
  for (let plans = 0; plans < MAX_PLANS && !isWon(position); plans++) {
    const actions = baseline.plan(toLayout(position), BASELINE_WIDTHS[suits]);
    if (!actions.length) break;
    for (const action of actions) {
      const played = play(position, action);
      if (!played.ok) throw new Error(`The baseline's action was refused: ${played.reason}`);
      position = played.position;
    }
  }
  return isWon(position);
}

/** Takes deals at even steps through a grade. */
function sampleOf(deals: readonly number[]): number[] {
  const length = Math.min(sampleSize, deals.length);
  return Array.from({ length }, (_, index) => deals[Math.floor((index * deals.length) / length)]);
}

console.log(
  `Up to ${sampleSize} deals of each grade, played by the ${baseline ? 'baseline' : 'hints'}, on ${machine()}`,
);
for (const variant of readList('variants', values.variants, VARIANTS)) {
  for (const suits of readList('suits', values.suits, SUIT_COUNTS)) {
    const rates = DIFFICULTIES.map((difficulty) => {
      const seeds = sampleOf(dealsOfGrade(variant, difficulty));
      return seeds.filter((seed) => wins(deal({ variant, suits, seed }), suits)).length / seeds.length;
    });
    const [easy, , hard] = rates;
    const figures = rates.map((rate, index) => `${DIFFICULTIES[index]} ${percent(rate, 1)}`);
    console.log(`${variant}, ${suits} suit(s): ${figures.join(', ')}`);
    if (!baseline) continue;
    if (suits === 1) reportTarget('easy is won 20 points more often than hard', easy - hard >= 0.2);
    else reportTarget('easy is won four times as often as hard', easy > 0 && easy >= 4 * hard);
  }
}
