import { requireProgram } from '../../../build/launch/find-browser.js';
import { puppeteerLauncher } from './puppeteer-launcher.js';
import { toActionSources } from './w3c-actions.js';

// Headless Firefox claims to have no mouse; 6 stands for a fine pointer that can hover.
const PREFERENCES = { 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 };

function drive(page) {
  const send = async (method, params) => (await page.browser().connection.send(method, params)).result;
  const context = page.mainFrame().browsingContext.id;

  async function inBrowserWindow(expression) {
    const { contexts } = await send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const target = { context: contexts[0].context };
    const { exceptionDetails } = await send('script.evaluate', { expression, target, awaitPromise: true });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
  }

  return {
    abilities: ['keyRepeat', 'otherButtons', 'touch', 'media', 'timeZone', 'pixelRatio', 'gc'],
    async input(steps) {
      for (const source of toActionSources(steps)) await send('input.performActions', { context, actions: [source] });
    },
    releaseInput: () => send('input.releaseActions', { context }),
    viewport: ({ width, height, pixelRatio }) =>
      send('browsingContext.setViewport', { context, viewport: { width, height }, devicePixelRatio: pixelRatio }),
    media: ({ reducedMotion, forcedColors, colorScheme }) =>
      inBrowserWindow(`
        Services.prefs.setIntPref('ui.prefersReducedMotion', ${reducedMotion ? 1 : 0});
        Services.prefs.setIntPref('browser.display.document_color_use', ${forcedColors ? 2 : 1});
        Services.prefs.setIntPref('layout.css.prefers-color-scheme.content-override', ${colorScheme === 'dark' ? 0 : 1});
      `),
    timeZone: ({ zone }) => send('emulation.setTimezoneOverride', { contexts: [context], timezone: zone ?? null }),
    gc: () =>
      inBrowserWindow(`new Promise((done) => {
        Services.obs.notifyObservers(null, 'child-mmu-request');
        Cc['@mozilla.org/memory-reporter-manager;1'].getService(Ci.nsIMemoryReporterManager).minimizeMemoryUsage(done);
      })`),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  };
}

export function firefox() {
  const launchOptions = {
    browser: 'firefox',
    executablePath: requireProgram('firefox'),
    // Preferences and the garbage collector are reached only from the browser's own window.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: PREFERENCES,
  };
  // Firefox has one focus and one set of preferences, so it runs one file at a time.
  return puppeteerLauncher({ launchOptions, concurrency: 1, openTab: (browser) => browser.newPage(), drive });
}
