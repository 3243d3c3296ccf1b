// `npm test` starts the runner with this, and names each browser's files in SPIDER_FILES.
import { availableParallelism } from 'node:os';
import { freePort, LOOPBACK } from './build/launch/free-port.js';
import { chromium } from './test/support/server/chromium.js';
import { commandsPlugin } from './test/support/server/commands.js';
import { firefox } from './test/support/server/firefox.js';
import { HostSite } from './test/support/server/host-site.js';
import { webkit } from './test/support/server/webkit.js';

const site = new HostSite();

/** Spares each test file some sixty requests. Every run has a new profile, so nothing stale is kept. */
async function cacheModules(context, next) {
  await next();
  if (context.status === 200 && /\.m?js$/.test(context.path)) context.set('cache-control', 'max-age=3600');
}

// Firefox and WebKit take one file at a time, so they start first. On two cores, Chromium waits for one of them.
const LAUNCHERS = { firefox, webkit, chromium };

const files = JSON.parse(process.env.SPIDER_FILES);

export default {
  groups: Object.entries(LAUNCHERS)
    .filter(([name]) => files[name]?.length)
    .map(([name, launcher]) => ({ name, files: files[name], browsers: [launcher()] })),
  concurrentBrowsers: Math.max(2, availableParallelism()),
  hostname: LOOPBACK,
  port: await freePort(),
  nodeResolve: { exportConditions: ['production'] },
  middleware: [site.middleware, cacheModules],
  plugins: [commandsPlugin(site)],
  staticLogging: true,
  // On a busy CI machine a driver can deliver input late, so a test there gets a second try.
  testFramework: { config: { timeout: 60_000, retries: process.env.CI ? 1 : 0 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 900_000,
};
