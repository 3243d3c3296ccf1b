import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileLine, NOTHING, sum } from '../../run/tally.js';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

const placeOf = ({ testFile, browser }) => `${relative('', testFile)} in ${browser.name}`;

const outcomeOf = ({ passed, error }) => (passed ? 'passed' : error ? 'failed' : 'skipped');

function tallyOf(session) {
  const tally = { ...NOTHING };
  for (const test of testsIn(session.testResults)) tally[outcomeOf(test)]++;
  // A file that didn't load, or whose hook or browser broke, has no failed test to show for it.
  if (!session.passed) tally.failed ||= 1;
  return tally;
}

/** Prints a line for each test file, and leaves the totals in a file for `npm test`. */
export class TallyReporter {
  #retried = [];
  #reportFile;
  #verbose;

  constructor({ reportFile, verbose }) {
    this.#reportFile = reportFile;
    this.#verbose = verbose;
  }

  /** The runner's results don't say how many tries a test took, so the page tells. */
  notePassOnRetry(session, title) {
    this.#retried.push(`${placeOf(session)}: ${title}`);
  }

  reportTestFileResults({ logger, sessionsForTestFile: [session] }) {
    const tests = testsIn(session.testResults);
    for (const test of this.#verbose ? tests : []) {
      logger.log(`  ${outcomeOf(test).padEnd(7)} ${String(test.duration ?? 0).padStart(6)} ms  ${test.name}`);
    }
    const ms = tests.reduce((total, { duration = 0 }) => total + duration, 0);
    logger.log(fileLine(placeOf(session), tallyOf(session), ms));
  }

  stop({ sessions }) {
    const tally = { ...sum(sessions.map(tallyOf)), retried: this.#retried };
    if (this.#reportFile) writeFileSync(this.#reportFile, JSON.stringify(tally));
  }
}
