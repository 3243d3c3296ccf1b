import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

function tally(sessions) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const session of sessions) {
    const failedBefore = counts.failed;
    for (const { passed, error } of testsIn(session.testResults)) {
      counts[passed ? 'passed' : error ? 'failed' : 'skipped']++;
    }
    // A file that didn't load, or whose hook or browser broke, has no failed test to show for it.
    if (!session.passed && counts.failed === failedBefore) counts.failed++;
  }
  return counts;
}

/** Prints a line for each test file, and leaves the totals in a file for `npm test`. */
export function tallyReporter(reportFile) {
  return {
    reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
      const { passed, failed, skipped } = tally(sessionsForTestFile);
      const place = `${relative('', testFile)} in ${sessionsForTestFile[0].browser.name}`;
      logger.log(`${failed ? '✖' : '✔'} ${place} (${passed} passed, ${failed} failed, ${skipped} skipped)`);
    },
    stop({ sessions }) {
      if (reportFile) writeFileSync(reportFile, JSON.stringify(tally(sessions)));
    },
  };
}
