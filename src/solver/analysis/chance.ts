import { dealsLeft, isWon } from '../../engine/rules.js';
import type { Position } from '../../engine/types.js';
import { countSuits } from '../hints/network-inputs.js';
import { plan } from '../hints/planner.js';
import { encodeVisible } from '../search/encode.js';

/**
 * The network learnt from a narrower search than the hints make, so it expects too little of them. For one, two and more
 * suits, these correct its log odds. They are logistic regressions over 500, 1,000 and 1,900 games of the hints.
 */
const CORRECTIONS = [
  { factor: 1.18, shift: 0.07, perDeal: -0.15 },
  { factor: 0.82, shift: 0.12, perDeal: 0.1 },
  { factor: 1.01, shift: 0.2, perDeal: 0.05 },
];
/** A custom layout may have more deals than any game that the corrections were fitted to. */
const MAX_DEALS = 5;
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
  const suits = Math.min(countSuits(encodeVisible(position)), CORRECTIONS.length);
  const { factor, shift, perDeal } = CORRECTIONS[Math.max(0, suits - 1)];
  return logistic(factor * odds + shift + perDeal * Math.min(dealsLeft(position), MAX_DEALS));
}

/** Estimates the chance with this share of the search that a hint gets, and with no history. */
export function quickChance(position: Position, care: number): number {
  const lines = plan({ start: encodeVisible(position), stockSize: position.stock.length, avoid: [], care });
  return chanceOf(position, lines?.[0]?.odds);
}
