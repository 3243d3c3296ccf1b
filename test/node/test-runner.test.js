import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../run/plan.js';
import { ROOT, run, scratchFolder, writeFiles } from '../support/package/tools.js';

/** Runs test files of these texts in a process of their own, as in CI, and gives all that it prints. */
function outputOf(texts, call) {
  const folder = scratchFolder();
  writeFiles(folder, {
    ...texts,
    'main.js': `
      import { runBrowserTests } from '../../test/run/browser-tests.js';
      import { runNodeTests } from '../../test/run/node-tests.js';
      import { Tally } from '../../test/run/tally.js';
      process.env.CI = 'true';
      const files = ${JSON.stringify(Object.keys(texts).map((name) => fromRoot(join(folder, name))))};
      const tally = new Tally();
      await ${call};
      console.log(tally.summary());`,
  });
  return run(ROOT, process.execPath, '--import=tsx', join(folder, 'main.js'));
}

test('in Node, a file that crashes and a hook that throws count as failures, and their causes are shown', () => {
  const start = "import { after, describe, it } from 'node:test';";
  const output = outputOf(
    {
      'each.test.js': `${start} describe('each', () => { it('passes'); it('fails', () => oops); it.skip('skips'); });`,
      'hook.test.js': `${start} describe('hook', () => { it('passes'); after(() => brokenHook); });`,
      'load.test.js': "import './missing.js';",
      'exit.test.js': `${start} it('is killed', () => process.kill(process.pid, 'SIGKILL'));`,
    },
    'runNodeTests(files, tally, { lanes: 2 })',
  );
  assert.match(output, /\n2 passed, 4 failed, 1 skipped\n$/);
  for (const cause of [/oops is not/, /brokenHook is not/, /missing\.js/, /✖ \S+exit\.test/])
    assert.match(output, cause);
});

test('in a browser, a file that does not load counts as a failure, and a test that needed a retry is named', () => {
  const output = outputOf(
    {
      'each.test.js': `
        let tries = 0;
        it('passes', () => {});
        it('is flaky', () => void (tries++ || oops));
        it('fails', () => oops);
        it.skip('skips', () => {});`,
      'load.test.js': "throw new Error('Broken.');",
    },
    'runBrowserTests({ chromium: files }, tally, { lanes: 1 })',
  );
  assert.match(output, /retry:\n {2}\S+each\.test\.js in chromium: is flaky\n2 passed, 2 failed, 1 skipped\n$/);
});
