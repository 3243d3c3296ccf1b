export type Outcome = 'passed' | 'failed' | 'skipped';

function counts(outcomes: Outcome[]): string {
  const count = (outcome: Outcome): number => outcomes.filter((each) => each === outcome).length;
  return `${count('passed')} passed, ${count('failed')} failed${count('skipped') ? `, ${count('skipped')} skipped` : ''}`;
}

/** One count for both runners. */
export class Tally {
  /** The tests that failed, and then passed on a retry. They count as passed. */
  readonly retried: string[] = [];
  #suites = new Map<string, Outcome[]>();

  add(suite: string, ...outcomes: Outcome[]): void {
    this.#suites.set(suite, [...(this.#suites.get(suite) ?? []), ...outcomes]);
  }

  get #all(): Outcome[] {
    return [...this.#suites.values()].flat();
  }

  get isSuccess(): boolean {
    return this.#all.includes('passed') && !this.#all.includes('failed');
  }

  /** A line for each suite, the tests that needed a retry, and last the totals. */
  summary(): string {
    return [
      ...[...this.#suites].map(([suite, outcomes]) => `  ${suite.padEnd(9)}(${counts(outcomes)})`),
      ...(this.retried.length ? ['Passed only on a retry:', ...this.retried.map((name) => `  ${name}`)] : []),
      counts(this.#all),
    ].join('\n');
  }
}

export const fileLine = (place: string, hasPassed: boolean, ms: number): string =>
  `${hasPassed ? '✔' : '✖'} ${place} (${(ms / 1000).toFixed(1)} s)`;
