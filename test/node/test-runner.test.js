import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runBrowserTests } from '../run/suites.js';
import { summary } from '../run/tally.js';

test('in CI, the summary names each test that passed only on a retry, and ends with the counts', async () => {
  process.env.CI = 'true';
  const tally = await runBrowserTests(['test/support/flaky.test.js'], 'chromium', { lanes: 1 });
  assert.deepEqual(summary(new Map([['chromium', tally]])).split('\n'), [
    '  chromium (2 passed, 1 failed, 1 skipped)',
    'Passed only on a retry:',
    '  test/support/flaky.test.js in chromium: a sample passes on its second try',
    '2 passed, 1 failed, 1 skipped',
  ]);
});
