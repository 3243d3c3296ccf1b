import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort } from '../../build/launch/free-port.js';
import { ROOT } from '../../build/project.js';
import { parseLayout } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { WINS } from '../support/cases.js';
import { newDatabase } from '../support/leaderboard-server.js';
import { clickStock, gamesIn, SHOWN, stateOf, visit } from '../support/site.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Runs the command behind `npm start` itself, since npm doesn't pass a signal on everywhere. */
async function start(t, nodeOptions = []) {
  const [, ...args] = JSON.parse(read('package.json')).scripts.start.split(' ');
  const env = { ...process.env, PORT: String(await freePort()), LEADERBOARD_DB: newDatabase() };
  const child = spawn(process.execPath, [...nodeOptions, ...args], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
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

test('in the newspaper, two players’ wins on two days add up in the week’s table', async (t) => {
  const clockAt = (time) =>
    `{ const shift = ${Date.parse(time)} - new Date().getTime(); Date.now = () => new Date().getTime() + shift; }`;
  const { address } = await start(t, ['--import', `data:text/javascript,${clockAt('2026-03-03T12:00Z')}`]);
  const lines = {};
  const totals = { Ann: 0, Bob: 0 };
  // A guest is known by their browser, so each keeps one.
  const pages = {};
  let page;
  for (const day of ['2026-03-02', '2026-03-03']) {
    for (const name of Object.keys(totals)) {
      page = pages[name] ??= (await visit(t, 'about:blank')).page;
      await page.bringToFront();
      await page.evaluateOnNewDocument(clockAt(`${day}T12:00Z`));
      await page.goto(`${address}examples/newspaper.html`);
      const [game] = await gamesIn(page);
      lines[day] ??= (await solve(parseLayout((await stateOf(game)).layout), { timeMs: 60_000 })).actions;
      // The server gives no bonus for speed to a win in no time.
      await game.evaluate((game) => game.load({ ...game.record, id: crypto.randomUUID(), seconds: 300 }));
      await game.evaluate((game, actions) => actions.forEach((action) => game.play(action)), lines[day]);
      totals[name] += (await stateOf(game)).score;
      await page.click('#advert button');
      const nameBox = await page.waitForSelector('>>> dialog input[type=text]', SHOWN);
      await nameBox.evaluate((box) => box.select());
      await nameBox.type(`${name}\n`);
      await page.waitForSelector(`spider-standings >>> tr:has(bdi) ::-p-text(${name})`, SHOWN);
      await page.waitForSelector('>>> dialog ::-p-text(on the leaderboard)', SHOWN);
    }
  }
  const expected = Object.entries(totals).map(([name, score]) => `${name}\t2\t${score.toLocaleString('en')}`);
  await page.waitForFunction(
    (standings, rows) => rows.every((row) => standings.shadowRoot.querySelector('tbody').innerText.includes(row)),
    {},
    await page.$('spider-standings'),
    expected,
  );
});
