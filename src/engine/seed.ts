import { demand, expect } from './checks.js';

export const DEAL_NUMBERS = 2 ** 31;
export const MAX_SEED_LENGTH = 1000;

/** A seed as the text that is numbered. Throws on what can't be a seed. */
export function seedText(seed: unknown): string {
  expect(typeof seed === 'string' || Number.isFinite(seed), 'seed', 'a number or text', seed);
  const text = String(seed);
  // A character takes two code units at most, so huge text is refused without being counted.
  const fits = text.length <= 2 * MAX_SEED_LENGTH && [...text].length <= MAX_SEED_LENGTH;
  demand(fits, 'seed: longer than 1,000 characters');
  return text.normalize('NFKC').trim().toLowerCase();
}

/** The deal number of a seed: digits below 2^31 stand for themselves, and anything else is hashed (FNV-1a). */
export function dealNumber(seed: number | string): number {
  const text = seedText(seed);
  if (/^\d+$/.test(text) && Number(text) < DEAL_NUMBERS) return Number(text);
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash & 0x7fffffff;
}
