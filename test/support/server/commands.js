import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { startLeaderboard, stopLeaderboard, stopLeaderboards } from './leaderboards.js';

const SCREENSHOTS = '.cache/screenshots';

async function saveScreenshot({ name, base64 }, browser) {
  const file = resolve(SCREENSHOTS, `${name}-${browser.name}.png`);
  await mkdir(SCREENSHOTS, { recursive: true });
  await writeFile(file, base64, 'base64');
  return file;
}

/** Carries out what a test asks for with `command`: here, or else through the browser's driver. */
export function commandsPlugin(site, grep = '') {
  const commands = {
    about: (_, { name, driver }) => ({ name, abilities: driver.abilities, grep }),
    releaseInput: (_, { driver }) => driver.releaseInput?.(),
    serve: (file) => site.add(file),
    otherOrigin: () => site.otherOrigin(),
    saveScreenshot,
    startLeaderboard,
    stopLeaderboard,
  };
  return {
    name: 'harness',
    serverStop: stopLeaderboards,
    async executeCommand({ command, payload: { name, options } = {}, session: { browser } }) {
      if (command !== 'harness') return;
      const run = commands[name] ?? browser.driver[name];
      if (!run) throw new Error(`${browser.name} can't do "${name}": declare the test with itNeeds()`);
      return { value: await run(options, browser) };
    },
  };
}
