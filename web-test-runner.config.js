// `npm test` starts the runner with this, once for each browser.
import { defaultReporter } from '@web/test-runner';
import { freePort, LOOPBACK } from './test/launch/free-port.js';
import { commandsPlugin } from './test/support/server/commands.js';
import { HostSite } from './test/support/server/host-site.js';
import { Launcher } from './test/support/server/launcher.js';
import { TallyReporter } from './test/support/server/tally-reporter.js';

/** @type {Partial<import('./test/run/suites.js').BrowserRun>} */
const run = JSON.parse(process.env.SPIDER_RUN ?? '{}');
const { browser = 'chromium', files = 'test/{browser,components}/*.test.js', lanes = 1 } = run;

const site = new HostSite();
const tally = new TallyReporter(run);

/** Spares each test file some sixty requests. Every run has a new profile, so nothing stale is kept. */
async function cacheModules(context, next) {
  await next();
  if (context.status === 200 && /\.m?js$/.test(context.path)) context.set('cache-control', 'max-age=3600');
}

export default {
  files,
  hostname: LOOPBACK,
  port: await freePort(),
  nodeResolve: { exportConditions: ['production'] },
  browsers: [new Launcher(browser)],
  concurrency: lanes,
  middleware: [site.middleware, cacheModules],
  plugins: [commandsPlugin({ site, tally, grep: run.grep, isQuick: run.isQuick })],
  reporters: [defaultReporter({ reportTestProgress: false }), tally],
  staticLogging: true,
  // On a busy CI machine a driver can deliver input late, so a test there gets a second try.
  testFramework: { config: { timeout: 60_000, retries: process.env.CI ? 1 : 0 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 900_000,
};
