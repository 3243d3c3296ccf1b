/* global document */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { LOOPBACK } from '../../build/launch/free-port.js';
import { WINS } from '../../data/wins.js';
import { gradedDeal } from '../../src/graded-deals.js';
import { DAILY_WINS } from '../support/cases.js';
import { clickFirstMove, dealtGame, newFirefoxPage, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';

const SHORT_WIN = WINS.find(({ variant, suits }) => variant === 'spiderette' && suits === 1);
const SHORT_GAME = `variant="spiderette" seed="${SHORT_WIN.seed}"`;
const FEATURES = readdirSync(join(ROOT, 'src/features')).filter((name) =>
  existsSync(join(ROOT, 'src/features', name, 'index.ts')),
);

/**
 * Opens a page with the lazy build. `site.fetched` names each file that was asked for, without its hash. A name in
 * `site.failing` gets a 503, one in `site.held` waits for that promise, and all are cut off while `site.isDown`.
 */
async function visit(test, attributes, { failing = [], held = {}, query = '', script = '', open = newPage } = {}) {
  const site = { fetched: [], failing: new Set(failing), held, posts: [] };
  const html = `<!doctype html><link rel="icon" href="data:,"><spider-solitaire ${attributes}></spider-solitaire>
    <script type="module" src="/lazy/spider-solitaire.js${query}"></script><script type="module">${script}</script>`;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    if (pathname === '/') return response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    if (pathname === '/wins') {
      if (request.method === 'POST') site.posts.push(JSON.parse(Buffer.concat(await request.toArray())));
      return response.end('{"rank":1,"entries":[]}');
    }
    const name = pathname.replace(/^\/lazy\/|(-[\w-]{6})?\.js$/g, '');
    site.fetched.push(name);
    await site.held[name];
    if (site.isDown) return request.socket.destroy();
    if (site.failing.has(name) || !existsSync(join(ROOT, 'dist', pathname))) return response.writeHead(503).end();
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(join(ROOT, 'dist', pathname)));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  test.after(() => server.close().closeAllConnections());
  const { page, problems } = await open(test);
  await page.goto(`http://${LOOPBACK}:${server.address().port}/`);
  return { page, problems, site };
}

const sees = (page, text) => page.waitForSelector(`>>> ::-p-text(${text})`, { visible: true });
const press = (page, name) => page.locator(`::-p-aria(${name}[role="button"])`).click();
const inGame = (page, act, ...args) => page.$eval('spider-solitaire', act, ...args);
const playToWin = (page) =>
  inGame(page, (game, actions) => actions.forEach((action) => game.play(action)), SHORT_WIN.actions);
const reloadByButton = (page) => Promise.all([page.waitForNavigation(), press(page, 'Reload')]);

async function until(isTrue) {
  while (!isTrue()) await sleep(20);
}

describe('the lazy build', { timeout: 300_000 }, () => {
  it('brings the first cards in one file, and the rest only once the player touches the game', async (test) => {
    const { page, problems, site } = await visit(test, 'seed="1" leaderboard="/wins" sound');
    const game = await dealtGame(page);
    await page.mouse.move(500, 200);
    await page.waitForNetworkIdle({ idleTime: 1200 });
    assert.deepEqual(site.fetched, ['spider-solitaire']);
    await clickFirstMove(game);
    await until(() => FEATURES.every((name) => site.fetched.includes(name)));
    assert.deepEqual([site.fetched.includes('de'), problems], [false, []]);
  });

  it('starts only what is urgent while the player keeps pressing', async (test) => {
    const { page, site } = await visit(test, 'seed="1"');
    await dealtGame(page);
    await inGame(page, (game) => void setInterval(() => game.dispatchEvent(new Event('pointerdown')), 50));
    await until(() => site.fetched.includes('coach'));
    await page.waitForNetworkIdle({ idleTime: 1500 });
    assert.deepEqual(site.fetched.sort(), ['coach', 'fullscreen', 'spider-solitaire']);
  });

  it('has no file that needs another but the first, since only those can be asked for again', () => {
    const folder = join(ROOT, 'dist/lazy');
    const texts = readdirSync(folder).flatMap((file) =>
      file.endsWith('.js') ? readFileSync(join(folder, file), 'utf8') : [],
    );
    const imported = texts.flatMap((text) => [...text.matchAll(/(?:from|import)"(\.[^"]+)"/g)].map(([, path]) => path));
    assert.deepEqual([...new Set(imported)], ['./spider-solitaire.js']);
  });

  it('has everything after a moment offline at the first touch, in Firefox, with no reload', async (test) => {
    const { page, site } = await visit(test, 'seed="1"', { open: newFirefoxPage });
    const game = await dealtGame(page);
    const pressButton = async (name) => (await sees(page, name)).click();
    site.isDown = true;
    await clickFirstMove(game);
    await until(() => FEATURES.every((name) => site.fetched.includes(name)));
    await pressButton('Hint');
    await sees(page, 'could not be loaded');
    site.isDown = false;
    await pressButton('Try again');
    await page.waitForFunction((element) => element.record.hints === 1, {}, game);
    await game.evaluate((element) => element.command('stats'));
    await sees(page, 'Export');
    await game.evaluate((element) => element.preload().then(() => element.command('restart')));
    await pressButton('Yes, restart this deal');
    assert.equal(await game.evaluate((element) => element.state.moves), 0);
  });

  it('brings routes before the first touch to a player who has turned them on', async (test) => {
    const { page, site } = await visit(test, 'seed="1"');
    await dealtGame(page);
    await page.evaluate(() => localStorage.setItem('spider-solitaire:default:settings', '{"v":1,"shortcuts":true}'));
    assert.equal(site.fetched.includes('routes'), false);
    await page.reload();
    await until(() => site.fetched.includes('routes'));
  });

  it('shows the first tip with cards that waited for the catalogue', async (test) => {
    const { page } = await visit(test, 'difficulty="easy"', { held: { catalogue: sleep(2500) } });
    await sees(page, 'Build runs of one suit');
  });

  it('waits for the catalogue for a small game’s daily deal', async (test) => {
    const { page } = await visit(test, 'seed="2027-06-19" variant="spiderette"');
    await dealtGame(page);
    const seed = gradedDeal({ difficulty: 'medium', variant: 'spiderette', day: '2027-06-19' });
    assert.equal(await inGame(page, (game) => game.state.seed), seed);
  });

  it('fetches the catalogue for a difficulty, and the language of the page', async (test) => {
    const { page, site } = await visit(test, 'seed="2026-03-07" suits="2" difficulty="hard" lang="de-AT"');
    await dealtGame(page);
    await sees(page, 'Tipp');
    const seed = gradedDeal({ difficulty: 'hard', suits: 2, day: '2026-03-07' });
    assert.equal(await inGame(page, (game) => game.state.seed), seed);
    assert.deepEqual(site.fetched.sort(), ['catalogue', 'de', 'spider-solitaire']);
  });

  it('has every method but hint() before any feature has come', async (test) => {
    const { page, problems, site } = await visit(test, 'seed="1"');
    await dealtGame(page);
    await assert.rejects(
      inGame(page, (game) => game.hint()),
      /preload\(\)/,
    );
    await assert.rejects(
      inGame(page, (game) => game.importStats({})),
      /does not hold Spider statistics/,
    );
    assert.deepEqual(await inGame(page, (game) => [game.importStats(game.exportStats()), game.stats.won]), [0, 0]);
    assert.deepEqual(site.fetched, ['spider-solitaire']);
    assert.equal(
      await inGame(page, (game) => game.newGame({ difficulty: 'easy' }).then(() => game.state.difficulty)),
      'easy',
    );
    assert.equal((await inGame(page, (game) => game.solve({ timeMs: 60_000 }))).verdict, 'winnable');
    assert.ok(await inGame(page, (game) => game.preload().then(() => game.hint().action)));
    assert.deepEqual(problems, []);
  });

  it('deals a graded game after a graded one, on a page with no difficulty', async (test) => {
    const { page } = await visit(test, '');
    await dealtGame(page);
    await inGame(page, (game) => game.newGame({ difficulty: 'hard' }).then(() => game.play('deal')));
    await page.reload();
    await dealtGame(page);
    await inGame(page, (game) => game.command('new'));
    await press(page, 'Yes, start a new game');
    await inGame(page, (game) => game.updateComplete);
    assert.deepEqual(await inGame(page, ({ state }) => [state.moves, state.difficulty]), [0, 'hard']);
  });

  it('gives up no game that the player begins while a graded deal waits for the catalogue', async (test) => {
    let release;
    const held = { catalogue: new Promise((resolve) => (release = resolve)) };
    const { page } = await visit(test, '', { held });
    await dealtGame(page);
    await page.evaluate(() => (localStorage['spider-solitaire:default:settings'] = '{"v":1,"grades":{"none":"hard"}}'));
    await page.reload();
    await dealtGame(page);
    await inGame(page, (game) => game.command('new'));
    await sees(page, 'Loading…');
    await inGame(page, (game) => game.play('deal'));
    release();
    assert.equal(await inGame(page, (game) => game.preload().then(() => game.state.moves)), 1);
  });

  it('knows a loaded record for a graded daily deal once the catalogue has come', async (test) => {
    const seed = gradedDeal({ difficulty: 'easy', day: '2026-03-07' });
    const record = {
      v: 1,
      id: 'a',
      variant: 'spider',
      suits: 1,
      seed,
      actions: ['deal'],
      seconds: 1,
      undos: 0,
      hints: 0,
      assisted: false,
    };
    const script = `document.querySelector('spider-solitaire').load(${JSON.stringify(record)})`;
    const { page } = await visit(test, 'seed="2026-03-07" difficulty="easy"', { script });
    await page.waitForFunction(() => document.querySelector('spider-solitaire').state.day === '2026-03-07');
    assert.equal(await inGame(page, (game) => game.record.id), 'a');
  });

  it("takes a host's words for a feature that has not come, and warns of a wrong key once all have", async (test) => {
    const script = "document.querySelector('spider-solitaire').strings = { rulesTitle: 'How to', rulez: '' }";
    const { page, problems } = await visit(test, '', { script });
    await dealtGame(page);
    await inGame(page, (game) => game.command('help'));
    await sees(page, 'How to');
    await inGame(page, (game) => game.preload());
    assert.deepEqual(problems, ['<spider-solitaire> strings: there is no key "rulez". Using the default.']);
  });

  it('shows that a feature is on its way, and drops the request if the player moves on', async (test) => {
    let release;
    const { page } = await visit(test, 'seed="1"', { held: { coach: new Promise((resolve) => (release = resolve)) } });
    const game = await dealtGame(page);
    await press(page, 'Hint');
    await sees(page, 'Loading…');
    await clickFirstMove(game);
    release();
    assert.equal(await inGame(page, (game) => game.preload().then(() => game.record.hints)), 0);
    await press(page, 'Hint');
    assert.equal(await inGame(page, (game) => game.record.hints), 1);
  });

  it('says that a file failed, and has it after a retry, with no move lost', async (test) => {
    const { page, site } = await visit(test, 'seed="1"', { failing: ['coach'] });
    await clickFirstMove(await dealtGame(page));
    await press(page, 'Hint');
    await sees(page, 'could not be loaded');
    await assert.rejects(inGame(page, (game) => game.preload()));
    await press(page, 'Try again');
    await sees(page, 'reload the page');
    site.failing.clear();
    await reloadByButton(page);
    await dealtGame(page);
    await press(page, 'Hint');
    await page.waitForFunction(() => document.querySelector('spider-solitaire').record.hints === 1);
    assert.equal(await inGame(page, (game) => game.state.moves), 1);
  });

  it('offers no reload that would lose the game', async (test) => {
    const { page } = await visit(test, 'seed="1" storage="none"', { failing: ['coach'] });
    await dealtGame(page);
    await press(page, 'Hint');
    await press(page, 'Try again');
    await sees(page, 'could not be loaded');
    assert.equal(await page.$('::-p-aria(Reload[role="button"])'), null);
  });

  it('says so when the catalogue fails, and deals no other cards', async (test) => {
    const { page, site } = await visit(test, 'seed="daily" difficulty="easy"', { failing: ['catalogue'] });
    await press(page, 'Try again');
    await sees(page, 'reload the page');
    assert.equal(await inGame(page, (game) => game.updateComplete.then(() => game.state)), null);
    site.failing.clear();
    await reloadByButton(page);
    await dealtGame(page);
    assert.equal(await inGame(page, (game) => game.state.difficulty), 'easy');
  });

  it('counts a win with the network gone, as its account’s, and sends it on the next visit', async (test) => {
    const token = `head.${Buffer.from('{"sub":"7","name":"Ada"}').toString('base64url')}.signature`;
    const attributes = `variant="spiderette" seed="2026-03-02" leaderboard="/wins" player-token="${token}"`;
    const { page, site } = await visit(test, attributes);
    const { actions, day } = DAILY_WINS[1];
    const game = await dealtGame(page);
    await page.setOfflineMode(true);
    await game.evaluate((element, line) => line.forEach((action) => element.play(action)), actions);
    await sees(page, 'could not be loaded');
    assert.deepEqual(await inGame(page, (game) => [game.stats.won, game.exportStats().results[0].name]), [1, 'Ada']);
    await page.setOfflineMode(false);
    await page.reload();
    await until(() => site.posts.length);
    assert.deepEqual([site.posts[0].name, site.posts[0].record.actions, site.posts[0].day], ['Ada', actions, day]);
  });

  it('asks for a name for a win that came before the leaderboard did', async (test) => {
    const { page } = await visit(test, `${SHORT_GAME} leaderboard="/wins"`);
    await dealtGame(page);
    await playToWin(page);
    await sees(page, 'Your name for the leaderboard');
  });

  it('has a win, its result and its unsent name after the reload that it offers', async (test) => {
    const attributes = 'variant="spiderette" leaderboard="/wins"';
    const { page, site } = await visit(test, attributes, { failing: ['win', 'leaderboard'] });
    await dealtGame(page);
    await inGame(page, (game, seed) => game.newGame({ seed }), SHORT_WIN.seed);
    await playToWin(page);
    // Each of the two failures brings a line of its own.
    await page.waitForNetworkIdle();
    await press(page, 'Try again');
    await sees(page, 'reload the page');
    site.failing.clear();
    await reloadByButton(page);
    await press(page, 'Show result');
    await page.locator('::-p-aria(Your name for the leaderboard)').fill('Ada');
    await press(page, 'Send');
    await until(() => site.posts.length);
    assert.deepEqual([site.posts[0].name, site.posts[0].record.actions], ['Ada', SHORT_WIN.actions]);
  });

  it('plays on whole when the network goes after the features have come', async (test) => {
    const { page, problems } = await visit(test, SHORT_GAME);
    await dealtGame(page);
    await inGame(page, (game) => game.preload());
    await page.setOfflineMode(true);
    await press(page, 'Hint');
    assert.equal((await inGame(page, (game) => game.solve({ timeMs: 60_000 }))).verdict, 'winnable');
    await playToWin(page);
    await sees(page, 'You won!');
    assert.deepEqual(problems, []);
  });

  it('works when the page adds a version to its address', async (test) => {
    const { page, problems } = await visit(test, 'lang="de"', { query: '?ver=2' });
    await dealtGame(page);
    await inGame(page, (game) => game.command('stats'));
    await sees(page, 'Exportieren');
    await inGame(page, (game) => game.command('settings'));
    await page.waitForSelector('::-p-aria(Ton)');
    assert.deepEqual(problems, []);
  });

  it("is split by a host's Vite", async (test) => {
    const root = scratchFolder();
    writeFiles(root, {
      'index.html':
        '<!doctype html><spider-solitaire seed="1" lang="fr"></spider-solitaire><script type="module" src="/main.js"></script>',
      'main.js': "import 'spider-solitaire-element/lazy';",
    });
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      resolve: { conditions: ['module', 'browser', 'production'] },
    });
    const { page, problems } = await newPage(test);
    const texts = [];
    page.on('response', (response) => response.url().endsWith('.js') && texts.push(response.text()));
    await page.goto(`${await serveFolder(test, join(root, 'dist'))}/index.html`);
    const game = await dealtGame(page);
    await sees(page, 'Indice');
    const hasSolver = async () => (await Promise.all(texts)).some((text) => text.includes('answerJobs'));
    assert.equal(await hasSolver(), false);
    await clickFirstMove(game);
    assert.equal((await inGame(page, (game) => game.solve({ timeMs: 60_000 }))).verdict, 'winnable');
    assert.deepEqual([await hasSolver(), problems], [true, []]);
  });
});

describe('the one-file script', () => {
  it('hints, reviews and wins from file:, with no request', async (test) => {
    const folder = scratchFolder();
    writeFiles(folder, {
      'index.html': `<!doctype html><script src="game.js"></script><spider-solitaire ${SHORT_GAME}></spider-solitaire>`,
      'game.js': readFileSync(join(ROOT, 'dist/spider-solitaire.js')),
    });
    const { page, problems } = await newPage(test);
    const requests = [];
    page.on(
      'request',
      (request) => request.url().startsWith('blob:') || requests.push(request.url().split('/').at(-1)),
    );
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await dealtGame(page);
    await press(page, 'Hint');
    await playToWin(page);
    await press(page, 'Review');
    await sees(page, 'The cards were');
    assert.deepEqual([requests, problems], [['index.html', 'game.js'], []]);
  });
});
