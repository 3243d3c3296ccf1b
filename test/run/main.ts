import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type BrowserName, BROWSERS, requireBrowser } from '../../build/launch/find-browser.js';
import { buildIfStale, messageOf } from '../../build/project.js';
import { runBrowserTests } from './browser-tests.js';
import { runNodeTests } from './node-tests.js';
import { findFiles, isForBrowser, isSlow, isUsualIn } from './plan.js';
import { Tally } from './tally.js';

const USAGE = `Usage: npm test -- [files] [options]

  files             test files, folders, or parts of their paths, each run in full (default: all but
                    the slow ones, with the smaller samples of test/support/quick.js)
  --browser NAMES   some of ${BROWSERS.join(',')}, or all (default: chromium). Unless files are
                    named, Firefox and WebKit run only the cross-browser files of test/run/plan.ts
  --slow            every sample and matrix in full, and the slow files of test/run/plan.ts, such as the
                    package, the site, the manual's samples, the project's programs and 5,000 moves
  --everything      every test, the slow ones too, in every browser
  --grep PATTERN    only the tests whose name matches
  --lanes COUNT     how many files run at a time in Node, and in Chromium (default: one for each core, up to 6)
  --verbose         list every test with its time
  --no-build        test dist/ as it is, even if it is older than the source`;

const OPTIONS = {
  browser: { type: 'string', multiple: true },
  everything: { type: 'boolean' },
  grep: { type: 'string' },
  lanes: { type: 'string', default: String(Math.min(availableParallelism(), 6)) },
  'no-build': { type: 'boolean' },
  slow: { type: 'boolean' },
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

async function runAll(tally: Tally): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  const browsers = chooseBrowsers(values.browser ?? [values.everything ? 'all' : 'chromium']);
  const runsEveryFile = values.everything || positionals.length > 0;
  const options = { lanes: chooseLanes(values.lanes), grep: values.grep, verbose: values.verbose };
  process.env.SPIDER_QUICK = String(!runsEveryFile && !values.slow && !values.grep);
  process.env.SPIDER_GREP = values.grep ?? '';
  const files = findFiles(positionals).filter((file) => runsEveryFile || values.slow || !isSlow(file));
  const browserFiles = files.filter(isForBrowser);
  const nodeFiles = files.filter((file) => !isForBrowser(file));

  if (!values['no-build'] && !buildIfStale()) throw new Error('The build failed, so no test was run.');
  // Browsers are installed before any suite starts, as only one installer can run at a time.
  if (!positionals.length) requireBrowser('chromium');
  if (browserFiles.length) browsers.forEach(requireBrowser);

  const filesIn = (name: BrowserName): string[] =>
    browserFiles.filter((file) => runsEveryFile || isUsualIn(name, file));
  const filesByBrowser = Object.fromEntries(browsers.map((name) => [name, filesIn(name)]));
  await Promise.all([
    browserFiles.length && runBrowserTests(filesByBrowser, tally, options),
    nodeFiles.length && runNodeTests(nodeFiles, tally, options),
  ]);
}

if (process.argv.includes('--help')) {
  console.log(USAGE);
  process.exit();
}

const tally = new Tally();
try {
  await runAll(tally);
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  tally.add('setup', 'failed');
}

console.log(`\n${tally.summary()}`);
// A browser that hangs would keep the process alive.
process.exit(tally.isSuccess ? process.exitCode : 1);
