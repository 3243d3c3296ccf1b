import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { type BrowserName, BROWSERS, requireProgram } from './find-browser.js';
import { build, filesUnder, messageOf, ROOT } from './project.js';
import { ONE_FAILURE, runBrowserTests, runNodeTests, type Tally } from './test-suites.js';

const USAGE = `Usage: npm test -- [files] [options]

  files             test files, folders, or parts of their paths (default: all but test/package)
  --package         also test/package, which installs the package in empty folders
  --browser NAMES   some of ${BROWSERS.join(',')}, or all (default: chromium)
  --grep PATTERN    only the tests whose name matches
  --no-build        test dist/ as it is`;

const fromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, '/');

function chooseFiles(filters: string[], withPackage = false): string[] {
  const all = ['test/node', 'test/browser', 'test/package']
    .flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith('.test.js'))
    .map(fromRoot);
  // Those are slow, and need a package registry.
  if (!filters.length) return all.filter((file) => withPackage || !file.startsWith('test/package/'));
  const chosen = filters.flatMap((filter) => {
    const asPath = fromRoot(resolve(process.env.INIT_CWD ?? '', filter));
    const matches = all.filter((file) => file.startsWith(asPath) || file.includes(filter));
    if (!matches.length) throw new Error(`No test file matches "${filter}".`);
    return matches;
  });
  return [...new Set(chosen)];
}

function chooseBrowsers(lists: string[]): BrowserName[] {
  const names = lists.flatMap((list) => (list === 'all' ? BROWSERS : list.split(',')));
  return [...new Set(names)].map((name) => {
    const browser = BROWSERS.find((known) => known === name);
    if (!browser) throw new Error(`Unknown browser "${name}": choose from ${BROWSERS.join(', ')} or all.`);
    return browser;
  });
}

const describe = ({ passed, failed, skipped }: Tally): string =>
  `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;

function runAll(results: Map<string, Tally>): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      browser: { type: 'string', multiple: true, default: ['chromium'] },
      grep: { type: 'string' },
      'no-build': { type: 'boolean' },
      package: { type: 'boolean' },
    },
  });
  const files = chooseFiles(positionals, values.package);
  const browsers = chooseBrowsers(values.browser);
  const nodeFiles = files.filter((file) => file.startsWith('test/node/'));
  const browserFiles = files.filter((file) => file.startsWith('test/browser/'));
  const packageFiles = files.filter((file) => file.startsWith('test/package/'));

  if (!values['no-build'] && !build()) throw new Error('The build failed, so no test was run.');
  if (nodeFiles.length) results.set('node', runNodeTests(nodeFiles, values.grep));
  if (packageFiles.length) results.set('package', runNodeTests(packageFiles, values.grep));
  for (const browser of browserFiles.length ? browsers : []) {
    requireProgram(browser);
    if (browser === 'webkit') requireProgram('xvfb');
    results.set(browser, runBrowserTests(browserFiles, browser, values.grep));
  }
}

if (process.argv.includes('--help')) {
  console.log(USAGE);
  process.exit();
}

const results = new Map<string, Tally>();
try {
  runAll(results);
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  results.set('setup', ONE_FAILURE);
}

const total: Tally = { passed: 0, failed: 0, skipped: 0 };
console.log();
for (const [suite, tally] of results) {
  console.log(`  ${suite.padEnd(9)}(${describe(tally)})`);
  for (const outcome of ['passed', 'failed', 'skipped'] as const) total[outcome] += tally[outcome];
}
console.log(describe(total));
process.exitCode = total.failed || !total.passed ? 1 : 0;
