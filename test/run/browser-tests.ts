import {
  defaultReporter,
  type Reporter,
  startTestRunner,
  type TestResult,
  type TestSession,
  type TestSuiteResult,
} from '@web/test-runner';
import { fromRoot, type RunOptions } from './plan.js';
import { fileLine, type Outcome, type Tally } from './tally.js';

const testsIn = (suite?: TestSuiteResult): TestResult[] =>
  suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [];

const placeOf = ({ testFile, browser }: TestSession): string => `${fromRoot(testFile)} in ${browser.name}`;

const outcomeOf = ({ passed, error }: TestResult): Outcome => (passed ? 'passed' : error ? 'failed' : 'skipped');

const progressReporter = (verbose?: boolean): Reporter => ({
  reportTestFileResults({ logger, sessionsForTestFile }) {
    for (const session of sessionsForTestFile) {
      const tests = testsIn(session.testResults);
      for (const test of verbose ? tests : []) {
        logger.log(`  ${outcomeOf(test).padEnd(7)} ${String(test.duration ?? 0).padStart(6)} ms  ${test.name}`);
      }
      const ms = tests.reduce((total, { duration = 0 }) => total + duration, 0);
      logger.log(fileLine(placeOf(session), Boolean(session.passed), ms));
    }
  },
});

function count(session: TestSession, tally: Tally): void {
  const outcomes = testsIn(session.testResults).map(outcomeOf);
  // A file that didn't load, or whose hook or browser broke, has no failed test to show for it.
  if (!session.passed && !outcomes.includes('failed')) outcomes.push('failed');
  tally.add(session.browser.name, ...outcomes);
  for (const [words, title] of session.logs) {
    if (words === 'Passed only on a retry:') tally.retried.push(`${placeOf(session)}: ${title}`);
  }
}

/** Runs each browser's files with @web/test-runner, which reads the rest from web-test-runner.config.js. */
export async function runBrowserTests(
  filesByBrowser: Record<string, string[]>,
  tally: Tally,
  { lanes, verbose }: RunOptions,
): Promise<void> {
  process.env.SPIDER_FILES = JSON.stringify(filesByBrowser);
  const reporters = [defaultReporter({ reportTestProgress: false }), progressReporter(verbose)];
  const config = { concurrency: lanes, reporters };
  const runner = await startTestRunner({ config, readCliArgs: false, autoExitProcess: false });
  if (!runner) throw new Error('The browser tests could not start.');
  if (!runner.stopped) await new Promise((resolve) => runner.on('stopped', resolve));
  for (const session of runner.sessions.all()) count(session, tally);
}
