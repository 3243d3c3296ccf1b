import { seedText } from '../../engine/seed.js';

/** A random deal number has six digits at most, so that it is easy to pass on. */
const RANDOM_DEALS = 999_999;

export const randomDealNumber = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] % RANDOM_DEALS) + 1;

export const isDailySeed = (seed: unknown): boolean => seedText(seed ?? '') === 'daily';
