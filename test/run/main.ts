import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type BrowserName, BROWSERS, requireBrowser } from '../launch/find-browser.js';
import { buildIfStale, messageOf } from '../../build/project.js';
import { findFiles, isSlow, isUsualIn, kindOf } from './plan.js';
import { runBrowserTests, runNodeFile, type RunOptions } from './suites.js';
import { NOTHING, ONE_FAILURE, sum, summary, type Tally } from './tally.js';

const USAGE = `Usage: npm test -- [files] [options]

  files             test files, folders, or parts of their paths, each run in full (default: all but
                    the slow ones, with the smaller samples of test/support/quick.js)
  --browser NAMES   some of ${BROWSERS.join(',')}, or all (default: chromium). Unless files are
                    named, Firefox and WebKit run only the cross-browser files of test/run/plan.ts
  --slow            every sample and matrix in full, and the slow files of test/run/plan.ts, such as the
                    package, the site, the manual's samples, the project's programs and 5,000 moves
  --everything      every test, the slow ones too, in every browser
  --grep PATTERN    only the tests whose name matches
  --lanes COUNT     how many files of a suite run at a time (default: one for each core, up to 6)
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

const results = new Map<string, Tally>();

function record(suite: string, tally: Tally): void {
  results.set(suite, sum([results.get(suite) ?? NOTHING, tally]));
}

/** Takes files from the queue, which other lanes share, until none is left. */
async function runNodeLane(queue: string[], options: RunOptions): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) record(kindOf(file), await runNodeFile(file, options));
}

async function runAll(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  const browsers = chooseBrowsers(values.browser ?? [values.everything ? 'all' : 'chromium']);
  const runsEveryFile = values.everything || positionals.length > 0;
  const isQuick = !runsEveryFile && !values.slow && !values.grep;
  const options = { lanes: chooseLanes(values.lanes), isQuick, grep: values.grep, verbose: values.verbose };
  const files = findFiles(positionals).filter((file) => runsEveryFile || values.slow || !isSlow(file));
  const browserFiles = files.filter((file) => kindOf(file) === 'browser');
  const nodeQueue = files.filter((file) => kindOf(file) !== 'browser');

  if (!values['no-build'] && !buildIfStale()) throw new Error('The build failed, so no test was run.');
  // Browsers are installed before any suite starts, as only one installer can run at a time.
  if (!positionals.length) requireBrowser('chromium');
  if (browserFiles.length) browsers.forEach(requireBrowser);

  async function runBrowsers(): Promise<void> {
    for (const browser of browsers) {
      const chosen = browserFiles.filter((file) => runsEveryFile || isUsualIn(browser, file));
      if (chosen.length) record(browser, await runBrowserTests(chosen, browser, options));
    }
  }

  // A browser often waits for its next frame, so half of Node's lanes run beside it. The others join when it is done.
  const browsersDone = runBrowsers();
  const nodeLanes = Array.from({ length: options.lanes }, async (_, lane) => {
    if (lane >= options.lanes / 2) await browsersDone;
    await runNodeLane(nodeQueue, options);
  });
  await Promise.all([browsersDone, ...nodeLanes]);
}

if (process.argv.includes('--help')) {
  console.log(USAGE);
  process.exit();
}

try {
  await runAll();
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  record('setup', ONE_FAILURE);
}

console.log(`\n${summary(results)}`);
const { passed, failed } = sum([...results.values()]);
process.exitCode = failed || !passed ? 1 : 0;
