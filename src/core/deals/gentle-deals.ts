import type { Origin } from '../../engine/types.js';
import { isSameDeal, type Deal } from './deal.js';
import { GENTLE_DEALS } from './gentle-data.js';
import { randomDealNumber } from './seeds.js';

/** Whether there are gentle deals to give in place of this random one. */
export const mayBeGentle = ({ origin, difficulty }: Deal): boolean =>
  origin.variant === 'spider' && origin.suits === 1 && !difficulty;

/** Draws a gentle deal that the player has not met, or else one of those that they met longest ago. */
export function gentleDeal(met: readonly Origin[]): Deal {
  const all = GENTLE_DEALS.map((seed): Origin => ({ variant: 'spider', suits: 1, seed }));
  const lastMet = all.map((origin) => met.findLastIndex((each) => isSameDeal(each, origin)));
  const earliest = Math.min(...lastMet);
  const choices = all.filter((_, at) => lastMet[at] === earliest);
  return { origin: choices[randomDealNumber() % choices.length] };
}
