export const PREFIX = 'spider-solitaire:default:';

/** The key under which version 1 saved the first game on a page with `seed="7"`. */
export const SAVE_KEY = `${PREFIX}game:spider:1:7:0:`;

export const storedKeys = (kind = '') =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + kind))
    .sort();

export const everythingStored = () => Object.fromEntries(Object.entries(localStorage).sort());

/** Fills the real quota to its last character, and returns a function that frees it. */
export function fillStorage() {
  const keys = [];
  for (let size = 2 ** 21; size >= 1; size >>= 1) {
    const key = size > 16 ? `filler${keys.length}` : keys.at(-1);
    try {
      localStorage.setItem(key, (localStorage.getItem(key) ?? '') + 'x'.repeat(size));
      keys.push(key);
      size <<= 1;
    } catch {
      // Full at this size: go on with half of it.
    }
  }
  return () => keys.forEach((key) => localStorage.removeItem(key));
}
