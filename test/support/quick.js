// A plain `npm test` is the quick run. Under --slow, and for a file or test that is named, nothing is left out.
const isQuick = globalThis.process ? process.env.SPIDER_QUICK === 'true' : (await import('./page/session.js')).isQuick;

/** The full sample, or in the quick run the smaller one. */
export const fullOr = (full, quick) => (isQuick ? quick : full);

/** Every case of a matrix, or in the quick run the first few. */
export const firstOf = (cases, count = 1) => fullOr(cases, cases.slice(0, count));

/** Takes `it`, `test` or `describe`, for tests that the quick run reports as skipped. */
export const slow = (declare) => fullOr(declare, declare.skip);
