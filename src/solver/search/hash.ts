/** Multiplying by this odd number, 2^32 over the golden ratio, spreads neighbouring numbers over all 32 bits. */
export const GOLDEN_RATIO = 0x9e3779b1;

/** A hash of a number that is not linear, so that the sum of several is a good hash of their set. */
export function scramble(value: number, multiplier: number): number {
  const spread = Math.imul(value, multiplier);
  return Math.imul(spread ^ (spread >>> 15), spread);
}
