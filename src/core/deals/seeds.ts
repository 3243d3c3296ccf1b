import { seedText } from '../../engine/seed.js';
import { isDay } from './days.js';

/** A random deal number has six digits at most, so that it is easy to pass on. */
const RANDOM_DEALS = 999_999;

export const randomDealNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] % RANDOM_DEALS) + 1;

export const isDailySeed = (seed: unknown): boolean => seedText(seed ?? '') === 'daily';

/** The date that a seed names, with or without its leading zeros, as `YYYY-MM-DD`. */
export function dateInSeed(seed: unknown): string | undefined {
  const date = seedText(seed ?? '').replace(/-(\d)\b/g, '-0$1');
  return isDay(date) ? date : undefined;
}
