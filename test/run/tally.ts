// Counting results, and the summary that ends a run.

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** The names of the tests that failed, and then passed on a retry. They count as passed. */
  retried: string[];
}

export const NOTHING: Tally = { passed: 0, failed: 0, skipped: 0, retried: [] };
export const ONE_FAILURE: Tally = { ...NOTHING, failed: 1 };

export const sum = (tallies: Tally[]): Tally =>
  tallies.reduce(
    (total, tally) => ({
      passed: total.passed + tally.passed,
      failed: total.failed + tally.failed,
      skipped: total.skipped + tally.skipped,
      retried: [...total.retried, ...tally.retried],
    }),
    NOTHING,
  );

const counts = ({ passed, failed, skipped }: Tally): string =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;

export const fileLine = (place: string, tally: Tally, ms: number): string =>
  `${tally.failed ? '✖' : '✔'} ${place} (${counts(tally)}; ${(ms / 1000).toFixed(1)} s)`;

/** A line for each suite, the tests that needed a retry, and last the totals. */
export function summary(suites: Map<string, Tally>): string {
  const total = sum([...suites.values()]);
  const retried = total.retried.map((name) => `  ${name}`);
  return [
    ...[...suites].map(([suite, tally]) => `  ${suite.padEnd(9)}(${counts(tally)})`),
    ...(retried.length ? ['Passed only on a retry:', ...retried] : []),
    counts(total),
  ].join('\n');
}
