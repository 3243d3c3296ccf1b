import { isWon } from '../../engine/rules.js';
import type { Position } from '../../engine/types.js';
import { plan } from '../hints/planner.js';
import { encodeVisible } from '../search/encode.js';
import { kindOfTable, termsOf, weighTerms } from './correction-terms.js';
import { CORRECTIONS } from './corrections.js';

/** Beyond these log odds, a chance is as near to 0 or 1 as matters. */
const MAX_ODDS = 10;

/** Turns log odds into a chance. It squares its way to the power, since `Math.exp` differs between machines. */
function logistic(odds: number): number {
  let power = 1 - Math.max(-MAX_ODDS, Math.min(MAX_ODDS, odds)) / 1024;
  for (let step = 0; step < 10; step++) power *= power;
  return 1 / (1 + power);
}

/** Gives how often the hints win from a position, where their best line has these log odds. */
export function chanceOf(position: Position, odds = -Infinity): number {
  if (isWon(position) || odds === Infinity) return 1;
  if (odds === -Infinity) return 0;
  // The network learnt from a narrower search than the hints make, so it expects too little of them.
  return logistic(weighTerms(CORRECTIONS[kindOfTable(position)], termsOf(position, odds)));
}

/** Estimates the chance with this share of the search that a hint gets, and with no history. */
export function quickChance(position: Position, care: number): number {
  const lines = plan({ start: encodeVisible(position), stockSize: position.stock.length, avoid: [], care });
  return chanceOf(position, lines?.[0]?.odds);
}
