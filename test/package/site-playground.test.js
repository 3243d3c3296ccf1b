/* global document, getComputedStyle */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';
import { clickStock, gamesIn, press, serveOwnSite, SHOWN, stateOf, textOf, textsOf, visit } from '../support/site.js';

const FIRST_TAG = '<spider-solitaire suits="2" seed="daily"></spider-solitaire>';

let site;
before(async () => void (site = await serveOwnSite()));

const open = (t, path, viewport) => visit(t, site + path, viewport);

const tagOf = async (page) => (await textOf(page, '#html code')).split('\n').slice(1).join('\n');
const untilCode = (page, text) =>
  page.waitForFunction((text) => document.querySelector('#html code').textContent.includes(text), {}, text);
const tableOf = (game) =>
  game.evaluate(({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('[lang]')).background);

async function fill(page, name, text) {
  await page.$eval(`[name="${name}"]`, (input) => {
    input.closest('details').open = true;
    input.select();
    input.focus();
  });
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Tab');
}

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
    // A token is one reader's, and has no place in code that is pasted into a page.
    ['player-token'],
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
    await page.waitForSelector('::-p-aria(Nouvelle partie)', SHOWN);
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
  // Only the files that the page offers stand beside the pasted code, under the names that they are saved with.
  const folder = scratchFolder();
  for (const [name, href] of await page.$$eval('#files a', (links) => links.map((a) => [a.download, a.href]))) {
    writeFiles(folder, { [name]: await (await fetch(href)).text() });
  }
  writeFiles(folder, { 'page.html': `<!doctype html><style>${css}</style>${html}` });
  await page.goto(`${await serveFolder(t, folder)}/page.html`);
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
    ['timezone', 'London'],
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

test('the playground’s card art goes on the kings alone', async (t) => {
  const { page } = await open(t, 'playground.html');
  await fill(page, 'seed', '2819');
  await fill(page, '--spider-card-art', 'navy');
  await gamesIn(page);
  const ranks = await page.$$eval('spider-solitaire >>> [data-card]', (cards) =>
    cards
      .filter((card) => getComputedStyle(card).getPropertyValue('--spider-card-art'))
      .map(({ dataset }) => dataset.card[0]),
  );
  assert.deepEqual(ranks, ['K', 'K', 'K']);
});

test('what is picked inside the preview reaches the form and the code, and Reset undoes it', async (t) => {
  const { page, problems } = await open(t, 'playground.html', { width: 1440, height: 900 });
  let [game] = await gamesIn(page);
  const felt = await tableOf(game);
  await press(game, 'Menu', 'Settings', 'Dark');
  await untilCode(page, 'theme="dark"');
  assert.notEqual(await tableOf(game), felt);
  assert.equal(await textOf(page, '#own-settings'), '');
  await press(game, 'Four-colour suits');
  await page.waitForSelector('#own-settings ::-p-text(not in the code)');
  await page.keyboard.press('Escape');
  await press(game, '4 suits');
  await untilCode(page, 'suits="4"');
  assert.deepEqual(
    await page.$$eval('select[name=suits], select[name=theme]', (all) => all.map(({ value }) => value)),
    ['4', 'dark'],
  );

  await page.select('[name=theme]', '');
  [game] = await gamesIn(page);
  assert.deepEqual([await tableOf(game), (await stateOf(game)).suits], [felt, 4]);

  await clickStock(game);
  await page.click('.reset');
  [game] = await gamesIn(page);
  const { suits, moves } = await stateOf(game);
  assert.deepEqual([suits, moves, await tagOf(page)], [2, 0, FIRST_TAG]);
  await page.waitForSelector('#own-settings:empty');
  assert.deepEqual(problems, []);
});

test('the set-up is still there after Back and after a reload, and the visitor’s statistics are untouched', async (t) => {
  const { page, problems } = await open(t, 'playground.html');
  assert.equal(await tagOf(page), FIRST_TAG);
  await page.select('[name=variant]', 'spiderette');
  await page.click('form ::-p-text(Plum)');
  await clickStock((await gamesIn(page))[0]);
  const code = await textsOf(page, 'code-sample code');

  await page.goto(site);
  assert.equal(await (await gamesIn(page))[0].evaluate(({ stats }) => stats.played), 0);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    assert.equal(await page.evaluate(() => document.querySelector('spider-solitaire').state.variant), 'spiderette');
    assert.deepEqual(await textsOf(page, 'code-sample code'), code);
  }
  assert.deepEqual(problems, []);
});

test('the playground’s frame, pasted into another site, gives the game on show and says what it leaves out', async (t) => {
  const { page } = await open(t, 'playground.html');
  await fill(page, 'seed', 'a&b "c" #1');
  await fill(page, 'max-width', '500px');
  await fill(page, 'leaderboard', '/scores');
  await page.click('[name=sound]');
  await page.click('form ::-p-text(Ocean)');
  await fill(page, '--spider-font', '"Times New Roman", serif');
  await fill(page, '--spider-card-back', 'url(data:,)');
  await fill(page, '--spider-table', 'linear-gradient(#fff, rgb(250 240 220))');
  await fill(page, '--spider-gap', '9px');
  assert.match(await textOf(page, '#frame-limits'), /leaves out your leaderboard and --spider-card-back\./);
  const look = async (frame) =>
    (await gamesIn(frame))[0].evaluate(({ seed, sound, offsetWidth, offsetHeight, state }) => [
      seed,
      sound,
      offsetWidth,
      offsetHeight,
      state.layout,
    ]);
  const stylesOf = async (frame) =>
    (await gamesIn(frame))[0].evaluate((game) =>
      ['table', 'accent', 'font', 'gap'].map((name) => getComputedStyle(game).getPropertyValue(`--spider-${name}`)),
    );
  const shown = await look(page);

  const folder = scratchFolder();
  const tag = await textOf(page, '#frame code');
  assert.doesNotMatch(tag, /scores/);
  writeFiles(folder, { 'page.html': `<!doctype html>${tag}` });
  await page.goto(`${await serveFolder(t, folder)}/page.html`);
  assert.deepEqual(await look(await (await page.$('iframe')).contentFrame()), shown);
  assert.deepEqual(await stylesOf(page.frames().at(-1)), [
    'linear-gradient(#fff, rgb(250 240 220))',
    '#7fdbda',
    '"Times New Roman", serif',
    '9px',
  ]);

  const tokens = (html) => html.match(/(allow|sandbox)=".*"/g);
  assert.deepEqual(tokens(tag), tokens(readFileSync(join(ROOT, 'docs/frames.md'), 'utf8')));
});

test('the playground writes lines that hear its frame, and no other sender', async (t) => {
  const { page } = await open(t, 'playground.html');
  const folder = scratchFolder();
  const host = await serveFolder(t, folder);
  await page.type('#listener', `${host}/games/spider`);
  const pasted = (await textOf(page, '#frame code')) + (await textOf(page, '#listen code'));
  writeFiles(folder, {
    'page.html': `<!doctype html><script>heard = []; console.log = (type) => heard.push(type)</script>${pasted}`,
  });
  await page.goto(`${host}/page.html`);
  await page.evaluate("postMessage({ type: 'forged' })");
  await clickStock((await gamesIn(await (await page.$('iframe')).contentFrame()))[0]);
  await page.waitForFunction("heard.includes('spider-move')");
  assert.equal(await page.evaluate("heard.includes('forged')"), false);
});

test('a link shared from the playground gives code for the deal on show', async (t) => {
  const { page } = await open(t, 'playground.html?spider-deal=spider.4.4242');
  await page.waitForFunction("document.querySelector('#html code').textContent.includes('4242')");
  assert.match(await textOf(page, '#html code'), /suits="4"\s+seed="4242"/);
  assert.equal((await stateOf((await gamesIn(page))[0])).seed, 4242);
});

test('the playground’s frame is as high as the game on show, even for a height that a frame can’t have', async (t) => {
  const { page } = await open(t, 'playground.html');
  for (const height of ['100%', 'auto', '30em']) {
    await fill(page, 'height', height);
    const shown = await (await gamesIn(page))[0].evaluate(({ offsetHeight }) => offsetHeight);
    assert.ok(shown >= 280);
    assert.match(await textOf(page, '#frame code'), new RegExp(`height="${shown}"\\s+style="border: 0"`));
  }
});

test('a deal that is chosen in the preview is in the code, and a random one is not', async (t) => {
  const { page } = await open(t, 'playground.html');
  const [game] = await gamesIn(page);
  for (const typed of ['4242', '2026-03-14']) {
    await press(game, 'Menu', 'Choose a deal');
    await (await page.waitForSelector('spider-solitaire >>> details:has([type=text]) > summary', SHOWN)).click();
    await (await page.waitForSelector('spider-solitaire >>> input[type=text]', SHOWN)).type(`${typed}\n`);
    await untilCode(page, `seed="${typed}"`);
  }
  await press(game, 'Menu', 'New game');
  await untilCode(page, '<spider-solitaire suits="2">');
});
