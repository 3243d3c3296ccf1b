/* global document, getComputedStyle */
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { launchTestChromium } from '../../scripts/launch-browser.js';
import { ROOT } from '../../scripts/project.js';
import { axeViolations, clickStock, gamesIn, serveSite, SHOWN, stateOf, visit } from '../support/site.js';

const EXAMPLES = readdirSync(join(ROOT, 'demo/examples')).filter((file) => file.endsWith('.html'));
const PHONE = { width: 320, height: 640 };

let browser;
let site;

before(async () => {
  execSync('npm run --silent build:site', { cwd: ROOT });
  site = await serveSite();
  browser = await launchTestChromium();
});

after(() => browser?.close());

const open = (t, path, viewport) => visit(t, browser, site + path, viewport);
const textOf = (frame, selector) => frame.$eval(selector, ({ textContent }) => textContent);
const textsOf = (frame, selector) => frame.$$eval(selector, (all) => all.map(({ textContent }) => textContent));

async function fill(page, name, text) {
  await page.$eval(`[name="${name}"]`, (input) => {
    input.closest('details').open = true;
    input.select();
    input.focus();
  });
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Tab');
}

for (const path of [
  '',
  'play.html',
  'playground.html',
  'examples.html',
  ...EXAMPLES.map((file) => `examples/${file}`),
]) {
  test(`/${path} plays at 320 px, with no console error, sideways scroll or axe violation`, async (t) => {
    const { page, problems } = await open(t, path, PHONE);
    const frame = page.frames().at(-1);
    for (const game of await gamesIn(frame)) await clickStock(game);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    assert.deepEqual([...problems, ...(await axeViolations(page))], []);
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

test('the full-window game takes its deal from the address, and fills a window or a frame', async (t) => {
  const path = 'play.html?seed=42&suits=4&variant=spiderette&lang=de&leaderboard=/elsewhere';
  const { page, problems } = await open(t, path);
  const [game] = await gamesIn(page);
  const { seed, suits, variant } = await stateOf(game);
  assert.deepEqual({ seed, suits, variant }, { seed: 42, suits: 4, variant: 'spiderette' });
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, width: 1280, height: 800 });
  assert.equal(await game.evaluate(({ leaderboard }) => leaderboard), null);
  await page.waitForSelector('>>> [aria-label="Neues Spiel"]', SHOWN);
  await page.keyboard.press('d');
  assert.equal((await stateOf(game)).moves, 1);

  await page.goto(`${site}examples/sidebar.html`);
  await page.setContent(`<iframe src="${site}play.html?seed=7" width="600" height="380"></iframe>`);
  const [framed] = await gamesIn(page.frames().at(-1));
  assert.deepEqual(await framed.evaluate((game) => [game.offsetWidth, game.offsetHeight]), [600, 380]);
  await clickStock(framed);
  assert.deepEqual(problems, []);
});

test('a bad value in the address gives the default, and a warning that names it', async (t) => {
  const { page, problems } = await open(t, 'play.html?suits=3&lang=../x');
  assert.equal((await stateOf((await gamesIn(page))[0])).suits, 1);
  assert.equal(problems.length, 1);
  assert.match(problems[0], /suits/);
});

test('the playground has a field for every attribute and CSS property', async (t) => {
  const { page } = await open(t, 'playground.html');
  const fields = await page.$$eval('form [name]', (inputs) => inputs.map(({ name }) => name));
  const manifest = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  const [{ attributes, cssProperties }] = manifest.modules[0].declarations;
  // `controls` has a field for each of its words.
  const names = [...attributes, ...cssProperties].flatMap((item) =>
    item.name === 'controls' ? item.default.match(/\w+/g) : item.name,
  );
  assert.deepEqual(
    names.filter((name) => !fields.includes(name)),
    [],
  );
});

test('the playground’s code, pasted into a page, gives the game on show', async (t) => {
  const { page, problems } = await open(t, 'playground.html');
  const seed = '"><img src=x> &amp; é';
  await page.select('[name=variant]', 'spiderette');
  await page.select('[name=lang]', 'fr');
  await page.click('[name=sound]');
  await page.click('form ::-p-text(Ocean)');
  await page.click('form ::-p-text(Controls)');
  await page.click('[name=solver]');
  await fill(page, 'seed', seed);
  await fill(page, '--spider-font', '"</style><b>", serif');
  await fill(page, 'max-width', '500px');

  const look = async () => {
    await page.waitForSelector('>>> [aria-label="Nouvelle partie"]', SHOWN);
    return (await gamesIn(page))[0].evaluate((game) => {
      const { backgroundColor, fontFamily } = getComputedStyle(game.shadowRoot.querySelector('[lang]'));
      const { seed, sound, controls, offsetWidth, offsetHeight, state } = game;
      return { seed, sound, controls, offsetWidth, offsetHeight, backgroundColor, fontFamily, layout: state.layout };
    });
  };
  const shown = await look();
  assert.deepEqual([shown.seed, shown.sound, shown.offsetWidth], [seed, true, 500]);
  assert.deepEqual([shown.backgroundColor, shown.fontFamily], ['rgb(18, 63, 94)', '"</style><b>", serif']);
  assert.doesNotMatch(shown.controls, /solver/);

  const [html, css] = await textsOf(page, 'code-sample code');
  await page.goto(`${site}play.html`);
  await page.setContent(`<!doctype html><link rel="icon" href="data:,"><style>${css}</style>${html}`);
  assert.deepEqual(await look(), shown);
  assert.deepEqual(problems, []);
});

test('the playground names a bad value, keeps it in its field, and leaves it out of the code', async (t) => {
  const { page, problems } = await open(t, 'playground.html');
  const code = await textsOf(page, 'code-sample code');
  for (const [name, text] of [
    ['--spider-table', 'red; } body { display: none'],
    ['--spider-accent', 'rgb(1, 2, 3'],
    ['--spider-gap', '12'],
    ['leaderboard', 'ftp://scores'],
  ]) {
    await fill(page, name, text);
    assert.match(await textOf(page, `#fault-${name}`), /^Not used: expected/);
    assert.equal(await page.$eval(`[name="${name}"]`, ({ value }) => value), text);
    assert.deepEqual(await textsOf(page, 'code-sample code'), code);
  }
  await page.click('.reset');
  assert.equal(await page.$('[aria-invalid=true]'), null);
  assert.deepEqual(problems, []);
});

test('each example plays beside its own source, and does what it says', async (t) => {
  const { page, problems } = await open(t, 'examples.html');
  const frames = {};
  for (const file of EXAMPLES) {
    const example = await page.$(`live-example[src="examples/${file}"]`);
    await example.waitForSelector('code-sample code');
    const source = readFileSync(join(ROOT, 'demo/examples', file), 'utf8').replace(/\s+/g, ' ');
    for (const code of await textsOf(example, 'code')) assert.ok(source.includes(code.replace(/\s+/g, ' ')), file);
    frames[file] = await (await example.$('iframe')).contentFrame();
    await clickStock((await gamesIn(frames[file]))[0]);
  }

  const statesIn = async (file) => Promise.all((await gamesIn(frames[file])).map(stateOf));
  assert.deepEqual(
    (await statesIn('two-games.html')).map(({ moves }) => moves),
    [1, 0],
  );
  assert.equal(await textOf(frames['two-games.html'], '[role=status]'), 'On green: moves 1, runs 0');

  await clickStock((await gamesIn(frames['sync.html']))[1]);
  const [one, two] = await statesIn('sync.html');
  assert.deepEqual([one.moves, one.layout], [2, two.layout]);

  const [paper] = await gamesIn(frames['newspaper.html']);
  await paper.evaluate((game) => game.newGame({ seed: 1, suits: 2 }));
  await paper.evaluate((game) => game.play({ from: 1, to: 8, count: 1 }));
  assert.equal(await textOf(paper, '[slot=score]'), '5 points');
  await paper.evaluate((game) => game.undo());
  assert.equal(await textOf(paper, '[slot=score]'), '0 points');
  assert.deepEqual(problems, []);
});
