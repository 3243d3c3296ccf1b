import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type BrowserName, BROWSERS, requireBrowser } from './find-browser.js';
import { buildIfStale, messageOf } from './project.js';
import { filesOfKind, findFiles, isUsualIn } from './test-plan.js';
import { runBrowserTests, runNodeTests } from './test-suites.js';
import { ONE_FAILURE, sum, summary, type Tally } from './test-tally.js';

const USAGE = `Usage: npm test -- [files] [options]

  files             test files, folders, or parts of their paths (default: all but test/package)
  --browser NAMES   some of ${BROWSERS.join(',')}, or all (default: chromium). Unless files are
                    named, Firefox and WebKit run only the cross-browser files of scripts/test-plan.ts
  --package         also test/package, which installs the package in empty folders
  --everything      every test in every browser, and test/package
  --grep PATTERN    only the tests whose name matches
  --lanes COUNT     how many browser test files run at a time (default: one for each core, up to 6)
  --verbose         list every test with its time
  --no-build        test dist/ as it is, even if it is older than the source`;

const OPTIONS = {
  browser: { type: 'string', multiple: true },
  everything: { type: 'boolean' },
  grep: { type: 'string' },
  lanes: { type: 'string', default: String(Math.min(availableParallelism(), 6)) },
  'no-build': { type: 'boolean' },
  package: { type: 'boolean' },
  verbose: { type: 'boolean' },
} as const;

function chooseBrowsers(lists: string[]): BrowserName[] {
  const names = lists.flatMap((list) => (list === 'all' ? BROWSERS : list.split(',')));
  return [...new Set(names)].map((name) => {
    const browser = BROWSERS.find((known) => known === name);
    if (!browser) throw new Error(`Unknown browser "${name}": choose from ${BROWSERS.join(', ')} or all.`);
    return browser;
  });
}

function chooseLanes(count: string): number {
  if (!/^[1-9]\d*$/.test(count)) throw new Error(`--lanes takes a whole number from 1 up, and not "${count}".`);
  return Number(count);
}

async function runAll(results: Map<string, Tally>): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  const { everything, grep, verbose } = values;
  const lanes = chooseLanes(values.lanes);
  const browsers = chooseBrowsers(values.browser ?? [everything ? 'all' : 'chromium']);
  const files = findFiles(positionals);
  const runsEveryFile = everything || positionals.length > 0;
  const browserFiles = filesOfKind(files, 'browser');
  // The package tests are slow, and need a package registry.
  const nodeKinds = runsEveryFile || values.package ? (['package', 'node'] as const) : (['node'] as const);

  if (!values['no-build'] && !buildIfStale()) throw new Error('The build failed, so no test was run.');
  // Browsers are installed before any suite starts, as only one installer can run at a time.
  if (!positionals.length) requireBrowser('chromium');
  if (browserFiles.length) browsers.forEach(requireBrowser);

  async function inNode(): Promise<void> {
    for (const kind of nodeKinds) {
      const chosen = filesOfKind(files, kind);
      const share = browserFiles.length ? Math.ceil(lanes / 2) : lanes;
      if (chosen.length) results.set(kind, await runNodeTests(chosen, { lanes: share, grep, verbose }));
    }
  }

  async function inBrowsers(): Promise<void> {
    for (const browser of browsers) {
      const chosen = browserFiles.filter((file) => runsEveryFile || isUsualIn(browser, file));
      if (chosen.length) results.set(browser, await runBrowserTests(chosen, browser, { lanes, grep, verbose }));
    }
  }

  // A browser often waits for its next frame, and the Node tests use that time.
  await Promise.all([inNode(), inBrowsers()]);
}

if (process.argv.includes('--help')) {
  console.log(USAGE);
  process.exit();
}

const results = new Map<string, Tally>();
try {
  await runAll(results);
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  results.set('setup', ONE_FAILURE);
}

console.log(`\n${summary(results)}`);
const { passed, failed } = sum([...results.values()]);
process.exitCode = failed || !passed ? 1 : 0;
