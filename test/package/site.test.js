/* global document */
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { ROOT } from '../../build/project.js';
import {
  axeViolations,
  clickStock,
  gamesIn,
  serveSite,
  SHOWN,
  stateOf,
  textOf,
  textsOf,
  visit,
} from '../support/site.js';

const EXAMPLES = readdirSync(join(ROOT, 'demo/examples')).filter((file) => file.endsWith('.html'));
const PHONE = { width: 320, height: 640 };

let site;

before(async () => {
  execSync('npm run --silent build:site', { cwd: ROOT });
  site = await serveSite(join(ROOT, 'site'));
});

const open = (t, path, viewport) => visit(t, site + path, viewport);

for (const path of [
  '',
  'play.html',
  'playground.html',
  'examples.html',
  ...EXAMPLES.map((file) => `examples/${file}`),
]) {
  test(`/${path} plays at 320 px, with no console error, sideways scroll or axe violation`, async (t) => {
    const { page, problems } = await open(t, path, PHONE);
    // An example's source comes late, and pushes the next example down.
    await page.waitForFunction(() => !document.querySelector('live-example:not(:has(code-sample))'));
    const frame = page.frames().at(-1);
    for (const game of await gamesIn(frame)) await clickStock(game);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    assert.deepEqual([...problems, ...(await axeViolations(page))], []);
  });
}

for (const path of ['', 'playground.html', 'examples/newspaper.html']) {
  test(`/${path} has today’s puzzle`, async (t) => {
    const { page, problems } = await open(t, path);
    await page.locator('spider-puzzle >>> [aria-label=Nudge]').click();
    await page.waitForSelector('spider-puzzle >>> .card.hinted', SHOWN);
    assert.deepEqual(problems, []);
  });
}

test('the front page shows the two lines and the events, and asks for no leaderboard', async (t) => {
  const { page, problems } = await open(t, '');
  const [game] = await gamesIn(page);
  await clickStock(game);
  assert.deepEqual(await textsOf(page, 'event-log b'), [
    'spider-change',
    'spider-move',
    'spider-change',
    'spider-start',
  ]);
  await page.click('[data-event=spider-move] summary');
  await page.waitForSelector('[data-event=spider-move] pre:not(:empty)');
  assert.equal(JSON.parse(await textOf(page, '[data-event=spider-move] pre')).action, 'deal');

  await page.browserContext().overridePermissions(site, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.click('code-sample button');
  await page.waitForSelector('code-sample ::-p-text(Copied)');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<script src="spider-solitaire.js"></script>\n<spider-solitaire></spider-solitaire>',
  );
  assert.equal(await game.evaluate(({ leaderboard }) => leaderboard), null);
  assert.deepEqual(problems, []);
});

test('each example plays beside its own source, and does what it says', async (t) => {
  const { page, problems } = await open(t, 'examples.html');
  const frames = {};
  for (const file of EXAMPLES) {
    const example = await page.$(`live-example[src="examples/${file}"]`);
    await example.waitForSelector('code-sample code');
    // A static copy of the site has no leaderboard for an example to name.
    const source = readFileSync(join(ROOT, 'demo/examples', file), 'utf8')
      .replace(/\s+leaderboard="[^"]*"/g, '')
      .replace(/\s+/g, ' ');
    // The script has a pane of its own, and is cut out of the markup.
    const texts = [source, source.replace(/<script type="module">.*?<\/script> /, '')];
    for (const code of await textsOf(example, 'code'))
      assert.ok(
        texts.some((text) => text.includes(code.replace(/\s+/g, ' '))),
        file,
      );
    frames[file] = await (await example.$('iframe')).contentFrame();
    await clickStock((await gamesIn(frames[file]))[0]);
  }

  const statesIn = async (file) => Promise.all((await gamesIn(frames[file])).map(stateOf));
  assert.deepEqual(
    (await statesIn('two-games.html')).map(({ moves }) => moves),
    [1, 0],
  );
  assert.equal(await textOf(frames['two-games.html'], '[role=status]'), 'On green: moves 1, runs 0');
  assert.deepEqual(problems, []);
});

test('the home page has the whole game in view on a phone on its side', async (t) => {
  const { page } = await visit(t, site, { width: 667, height: 375 });
  const { y, height } = await (await gamesIn(page))[0].boundingBox();
  assert.ok(y + height <= 375, `it ends at ${y + height}`);
});

test('the home page shows a newcomer the first tip and Hint together, on a phone and a small laptop', async (t) => {
  for (const viewport of [
    { width: 375, height: 667 },
    { width: 1366, height: 650 },
  ]) {
    const { page } = await visit(t, site, viewport);
    for (const selector of ['>>> .tip', '>>> [aria-label=Hint]']) {
      const { y, height } = await (await page.waitForSelector(selector, SHOWN)).boundingBox();
      assert.ok(y + height <= viewport.height, `${selector} ends at ${y + height}`);
    }
  }
});
