import { dealNumber, seedText } from '../engine/seed.js';
import { today } from './days.js';

/** A random deal number has six digits at most, so that it is easy to pass on. */
const RANDOM_DEALS = 999_999;

export const randomDealNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] % RANDOM_DEALS) + 1;

export const isDailySeed = (seed: unknown): boolean => seedText(seed ?? '') === 'daily';

/** The deal number of a seed as the element reads it: `daily` is today's date, and an empty seed has none. */
export function readSeed(seed: unknown): number | null {
  if (!seedText(seed ?? '')) return null;
  return dealNumber(isDailySeed(seed) ? today() : (seed as string | number));
}
