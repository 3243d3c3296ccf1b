import { executeServerCommand } from '@web/test-runner-commands';

/** Asks the test server to do something: see ../server/commands.js. */
export const command = async (name, options) => (await executeServerCommand('harness', { name, options })).value;

const ABILITIES = [
  ...['keyLayouts', 'keyRepeat', 'otherButtons', 'pen', 'touch', 'touchCancel', 'touchScroll'],
  ...['media', 'timeZone', 'pixelRatio', 'gc', 'gcWhileAnimated', 'cdp', 'trustedTypes'],
];

const about = await command('about');
if (window.trustedTypes) about.abilities.push('trustedTypes');

/** 'chromium', 'firefox' or 'webkit'. */
export const browserName = about.name;

export const { isQuick } = about;

/** Whether this browser and its driver can do all of these. */
export function can(...abilities) {
  const unknown = abilities.find((ability) => !ABILITIES.includes(ability));
  if (unknown) throw new Error(`Unknown ability "${unknown}": choose from ${ABILITIES.join(', ')}`);
  return abilities.every((ability) => about.abilities.includes(ability));
}

/** `it` for a test that needs these abilities: where one is lacking, it is reported as skipped. */
export const itNeeds = (...abilities) => (can(...abilities) ? it : it.skip);

/** `it` for a test under this policy. A browser without Trusted Types ignores that part, and would prove nothing. */
export const itUnder = (csp) => (csp.includes('trusted-types') ? itNeeds('trustedTypes') : it);

export function demand(ability) {
  if (!can(ability)) throw new Error(`${browserName} can't do "${ability}": declare the test with itNeeds()`);
}

// The runner takes a test that Mocha's own grep leaves out for a failure.
beforeEach(function () {
  if (!new RegExp(about.grep).test(this.currentTest.fullTitle())) this.skip();
});

const cleanUps = [];

/** Runs after the current test, the latest first. */
export const afterTest = (cleanUp) => void cleanUps.push(cleanUp);

afterEach(async function () {
  const test = this.currentTest;
  // The runner's results don't say how many tries a test took, so test/run/browser-tests.ts looks for this line.
  if (test.isPassed() && test.currentRetry() > 0) console.warn('Passed only on a retry:', test.fullTitle());
  while (cleanUps.length) await cleanUps.pop()();
  localStorage.clear();
  sessionStorage.clear();
});

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Polls until the check gives something truthy, and returns that. */
export async function until(check, description = String(check), timeoutMs = 15_000) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Timed out waiting for ${description}`);
    await sleep(10);
  }
}
