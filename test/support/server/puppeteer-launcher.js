import { chromeLauncher } from '@web/test-runner';

/**
 * The runner's own launcher, which starts Firefox too. It gains `driverOf(sessionId)` for commands.js: what
 * `drive(page)` made of that session's tab, with its `abilities` and a method for each command that it can carry out.
 */
export function puppeteerLauncher({ launchOptions, concurrency, openTab, drive }) {
  const drivers = new WeakMap();
  const launcher = chromeLauncher({
    concurrency,
    // Puppeteer would otherwise follow every request of the hundreds of pages that the tests open.
    launchOptions: { ...launchOptions, networkEnabled: false, issuesEnabled: false },
    async createPage({ browser }) {
      const page = await openTab(browser);
      drivers.set(page, await drive(page));
      return page;
    },
  });
  return Object.assign(launcher, {
    name: launchOptions.browser ?? 'chromium',
    driverOf: (sessionId) => drivers.get(launcher.getPage(sessionId)),
  });
}
