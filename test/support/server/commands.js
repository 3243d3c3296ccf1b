import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { startLeaderboard, stopLeaderboard, stopLeaderboards } from './leaderboards.js';
import { optimise } from './optimiser.js';

const SCREENSHOTS = '.cache/screenshots';

async function saveScreenshot({ name, base64 }, { browser }) {
  const file = resolve(SCREENSHOTS, `${name}-${browser.name}.png`);
  await mkdir(SCREENSHOTS, { recursive: true });
  await writeFile(file, base64, 'base64');
  return file;
}

/** Carries out what a test asks for with `command`: here, or else through the browser's driver. */
export function commandsPlugin(site) {
  const { SPIDER_GREP: grep = '', SPIDER_QUICK } = process.env;
  const isQuick = SPIDER_QUICK === 'true';
  const commands = {
    about: (_, { browser }, { abilities }) => ({ name: browser.name, abilities, grep, isQuick }),
    releaseInput: (_, _session, driver) => driver.releaseInput?.(),
    serve: (file) => site.add(file),
    otherOrigin: () => site.otherOrigin(),
    optimise,
    saveScreenshot,
    startLeaderboard,
    stopLeaderboard,
  };
  return {
    name: 'harness',
    serverStop: stopLeaderboards,
    // Every test file gets the hooks for --grep, retries and cleaning up. No line is added, so errors keep their place.
    transform({ path, body }) {
      if (path.endsWith('.test.js')) return `import '/test/support/page/session.js'; ${body}`;
    },
    async executeCommand({ command, payload: { name, options } = {}, session }) {
      if (command !== 'harness') return;
      const driver = session.browser.driverOf(session.id);
      const run = commands[name] ?? driver[name];
      if (!run) throw new Error(`${session.browser.name} can't do "${name}": declare the test with itNeeds()`);
      return { value: await run(options, session, driver) };
    },
  };
}
