/* global document, window */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { SAMPLES } from '../support/package/samples.js';
import { serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';
import { clickStock, gamesIn, press, serveOwnSite, SHOWN, stateOf, textOf, visit } from '../support/site.js';

let site;
before(async () => void (site = await serveOwnSite()));

const open = (t, path, viewport) => visit(t, site + path, viewport);

const recipeWith = (word) => SAMPLES.find(({ text }) => text.includes(word)).text;

/** Opens this markup as a page of another origin, with the script beside it. */
async function openHostPage(t, html) {
  const folder = scratchFolder();
  const script = readFileSync(join(ROOT, 'dist/spider-solitaire.js'));
  writeFiles(folder, { 'page.html': `<!doctype html>${html}`, 'spider-solitaire.js': script });
  return visit(t, `${await serveFolder(t, folder)}/page.html`);
}

test('the full-window game takes its deal from the address, and fills a window or a frame', async (t) => {
  const path = 'play.html?seed=42&suits=4&variant=spiderette&lang=de&leaderboard=/elsewhere';
  const { page, problems } = await open(t, path);
  const [game] = await gamesIn(page);
  const { seed, suits, variant } = await stateOf(game);
  assert.deepEqual({ seed, suits, variant }, { seed: 42, suits: 4, variant: 'spiderette' });
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, width: 1280, height: 800 });
  assert.equal(await game.evaluate(({ leaderboard }) => leaderboard), null);
  await page.waitForSelector('::-p-aria(Neues Spiel)', SHOWN);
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

test('the address sets every attribute but the leaderboard and the token, and nothing else', async (t) => {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  const names = [...manifest.modules[0].declarations[0].attributes.map(({ name }) => name), 'lang'];
  const query = [...names, 'style', 'onclick', 'hidden', 'id'].map((name) => `${name}=1`).join('&');
  const { page } = await open(t, `play.html?${query}`);
  const set = await (await gamesIn(page))[0].evaluate((game) => game.getAttributeNames());
  assert.deepEqual(
    set.filter((name) => name !== 'autofocus').sort(),
    names.filter((name) => name !== 'leaderboard' && name !== 'player-token').sort(),
  );
});

test('the address reads switches and lists as people write them', async (t) => {
  const { page, problems } = await open(t, 'play.html?sound&winnable=0&controls=new,undo+hint&scoring=None&seed=');
  const [game] = await gamesIn(page);
  assert.deepEqual(
    await game.evaluate(({ sound, winnable, controls, scoring, seed }) => [sound, winnable, controls, scoring, seed]),
    [true, false, 'new undo hint', 'none', null],
  );
  assert.deepEqual(problems, []);
});

test('the address gives colours and a font, and nothing that could load a file', async (t) => {
  const { page, problems } = await open(t, 'play.html');
  const stylesAt = async (query) => {
    await page.goto(`${site}play.html?${query}`);
    await gamesIn(page);
    return page.evaluate(() => document.body.style.cssText);
  };
  assert.equal(
    await stylesAt('table=123f5e&card-back=%23C4573B&text=+White&accent=rgb(1+2+3+/+50%25)&font=Noto+Serif,serif'),
    '--spider-table: #123f5e; --spider-card-back: #C4573B; --spider-text: White; ' +
      '--spider-accent: rgb(1 2 3 / 50%); --spider-font: Noto Serif,serif;',
  );
  assert.equal(await stylesAt('table=000000&gap=0'), '--spider-table: #000000; --spider-gap: 0;');
  assert.deepEqual(problems, []);
  for (const value of [
    'url(a.png)',
    'var(--x, url(a.png))',
    'image-set("a.png" 1x)',
    'red; a: b',
    'u\\72l(a.png)',
    '',
  ]) {
    assert.equal(await stylesAt(new URLSearchParams({ table: value, font: value, 'card-art': value })), '', value);
    const named = problems.splice(0).map((problem) => problem.split(': ')[1]);
    assert.deepEqual(named, ['table', 'font'], value);
  }
});

test('the play page has the title and the language of its game', async (t) => {
  const { page } = await open(t, 'play.html');
  for (const [tag, lang, title] of [
    ['ja', 'ja', 'スパイダーソリティア'],
    ['pt-BR', 'pt', 'Paciência Spider'],
    ['sv', 'en', 'Spider Solitaire'],
  ]) {
    await page.goto(`${site}play.html?lang=${tag}`, { waitUntil: 'networkidle0' });
    const pageLanguage = await page.evaluate(() => document.documentElement.lang);
    assert.deepEqual([pageLanguage, await page.title(), await textOf(page, 'h1')], [lang, title, title]);
  }
});

test('the manual’s frame plays, saves, shares and exports on another site', async (t) => {
  const { page, problems } = await openHostPage(t, recipeWith('<iframe').replace('https://games.example/', site));
  const framedGame = async () => (await gamesIn(await (await page.$('iframe')).contentFrame()))[0];
  await clickStock(await framedGame());
  await page.reload();
  const game = await framedGame();
  const { suits, moves } = await stateOf(game);
  assert.deepEqual([suits, moves], [2, 1]);

  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await press(game, 'Menu', 'Share');
  await page.waitForFunction(async () => (await navigator.clipboard.readText()).includes('/play.html?'));

  const downloadPath = scratchFolder();
  const session = await page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: page.browserContext().id,
    downloadPath,
  });
  await press(game, 'Menu', 'Statistics', 'Export');
  const isSaved = () => readdirSync(downloadPath).some((name) => name.endsWith('.json'));
  for (let tries = 0; tries < 300 && !isSaved(); tries++) await setTimeout(100);
  assert.ok(isSaved());
  // Chromium on Linux has no share sheet, and says so.
  assert.deepEqual(
    problems.filter((problem) => !problem.includes("'web-share'")),
    [],
  );
});

test('the recipe for below the fold fetches nothing until the reader comes near, and moves nothing then', async (t) => {
  const { page, problems } = await openHostPage(
    t,
    `<div style="height: 3000px"></div>${recipeWith('IntersectionObserver')}<p>After</p>`,
  );
  const placeOfText = () => page.$eval('body > p', ({ offsetTop }) => offsetTop);
  const place = await placeOfText();
  assert.equal(await page.$('script[src]'), null);
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  await (await gamesIn(page))[0].evaluate(({ updateComplete }) => updateComplete);
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => window.requestAnimationFrame(() => window.requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  assert.deepEqual([await placeOfText(), shift], [place, 0]);
  assert.deepEqual(problems, []);
});
