// `npm test` starts the runner with this, once for each browser.
import { defaultReporter } from '@web/test-runner';
import { freePort, LOOPBACK } from './scripts/free-port.js';
import { commandsPlugin } from './test/support/server/commands.js';
import { HostSite } from './test/support/server/host-site.js';
import { Launcher } from './test/support/server/launcher.js';
import { tallyReporter } from './test/support/server/tally-reporter.js';

const { SPIDER_BROWSER = 'chromium', SPIDER_DIST = 'dist', SPIDER_GREP, SPIDER_REPORT } = process.env;
const site = new HostSite(SPIDER_DIST);

export default {
  files: 'test/browser/**/*.test.js',
  hostname: LOOPBACK,
  port: await freePort(),
  nodeResolve: { exportConditions: ['production'] },
  browsers: [new Launcher(SPIDER_BROWSER)],
  // One file at a time, as a browser has one mouse, one focus and one localStorage.
  concurrency: 1,
  middleware: [site.middleware],
  plugins: [commandsPlugin(site, SPIDER_GREP)],
  reporters: [defaultReporter({ reportTestProgress: false }), tallyReporter(SPIDER_REPORT)],
  staticLogging: true,
  // On a busy CI machine a driver can deliver input late, so a test there gets a second try.
  testFramework: { config: { timeout: 60_000, retries: process.env.CI ? 1 : 0 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 900_000,
};
