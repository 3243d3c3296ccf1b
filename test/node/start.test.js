import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort } from '../../scripts/free-port.js';
import { ROOT } from '../../scripts/project.js';
import { WINS } from '../support/cases.js';
import { newDatabase } from '../support/leaderboard-server.js';
import { clickStock, gamesIn, SHOWN, visit } from '../support/site.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Runs the command behind `npm start` itself, since npm doesn't pass a signal on everywhere. */
async function start(t) {
  const [, ...args] = JSON.parse(read('package.json')).scripts.start.split(' ');
  const env = { ...process.env, PORT: String(await freePort()), LEADERBOARD_DB: newDatabase() };
  const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => child.kill('SIGKILL'));
  const address = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => /is at http/.test(text) && resolve(String(text).match(/http\S+/)[0]));
    child.on('exit', () => reject(new Error('It ended without giving an address')));
  });
  return { child, address };
}

test('npm start serves the pages on loopback, and a first win lands on /scores', async (t) => {
  const { child, address } = await start(t);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const entries = async () => (await (await fetch(`${address}scores`)).json()).entries;
  assert.deepEqual(await entries(), []);

  const { page, problems } = await visit(t, address);
  const [game] = await gamesIn(page);
  const { suits, seed, actions } = WINS[0];
  await game.evaluate((game, deal) => game.newGame(deal), { suits, seed });
  await game.evaluate((game, actions) => actions.forEach((action) => game.play(action)), actions);
  await (await page.waitForSelector('>>> dialog input[type=text]', SHOWN)).type('Tester\n');
  await page.waitForSelector('>>> dialog ::-p-text(Place 1)', SHOWN);
  assert.deepEqual(
    (await entries()).map(({ name, moves }) => [name, moves]),
    [['Tester', actions.length]],
  );

  for (const path of ['play.html?lang=de', 'playground.html', 'examples.html']) {
    await page.goto(address + path);
    await clickStock((await gamesIn(page.frames().at(-1)))[0]);
  }
  assert.deepEqual(problems, []);

  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});
