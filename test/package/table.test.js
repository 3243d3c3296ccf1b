/* global document, window */
// Which game is on the table, with a browser's real Back, reload, tabs and frames.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { LOOPBACK } from '../../build/launch/free-port.js';
import { launchChromium } from '../../build/launch/launch-browser.js';
import { clickAsAPlayer } from '../support/package/player-mouse.js';
import { newFirefoxPage, serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';
import { clickStock, gamesIn, press, skipTime, stateOf } from '../support/site.js';

const LINK = '?spider-deal=spider.4.4242';
const GAME = '<spider-solitaire></spider-solitaire>';
const read = (path) => readFileSync(join(ROOT, path));
const pageOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><script src="game.js"></script><body style="margin: 0">${body}`;

/** An app whose router keeps the game's element from one query to the next, and takes it away for another route. */
const appOf = (history, home) =>
  pageOf(`<script src="vue.js"></script><script src="router.js"></script>
    <div id="app">
      <router-link id="link" to="${home}${LINK}">Link</router-link>
      <router-link id="about" to="/about">About</router-link>
      <router-view></router-view>
    </div>
    <script>
      const routes = [
        { path: '${home}', component: { render: () => Vue.h('spider-solitaire') } },
        { path: '/about', component: { render: () => Vue.h('h1', 'About') } },
      ];
      Vue.createApp({}).use(VueRouter.createRouter({ history: VueRouter.${history}(), routes })).mount('#app');
    </script>`);

const folder = scratchFolder();
writeFiles(folder, {
  'game.js': read('dist/spider-solitaire.js'),
  'vue.js': read('node_modules/vue/dist/vue.global.prod.js'),
  'router.js': read('node_modules/vue-router/dist/vue-router.global.prod.js'),
  'plain.html': pageOf(GAME),
  // A page that holds a lock is kept out of the back/forward cache.
  'uncached.html': pageOf(`${GAME}<script>navigator.locks.request('page', () => new Promise(() => {}))</script>`),
  'tall.html': pageOf('<spider-solitaire style="height: 90vh"></spider-solitaire>'),
  'two.html': pageOf(`<spider-solitaire variant="spiderette"></spider-solitaire><script src="vue.js"></script>${GAME}`),
  'hash.html': appOf('createWebHashHistory', '/games'),
  'app.html': appOf('createWebHistory', '/app.html'),
  'article.html': `<!doctype html><iframe width="900" height="640"></iframe>
    <script>document.querySelector('iframe').src = 'http://localhost:' + location.port + '/plain.html'</script>`,
});

// The headless shell has neither hidden tabs nor a back/forward cache, so this takes the whole browser.
const browser = await launchChromium();
after(() => browser.close());

/** A player with empty storage. `newTab(path)` opens a tab in front of the others. */
async function newPlayer(test) {
  const site = await serveFolder(test, folder);
  const context = await browser.createBrowserContext();
  test.after(() => context.close());
  async function newTab(path, origin = site) {
    const page = await context.newPage();
    clickAsAPlayer(page);
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1000, height: 760 });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluateOnNewDocument(() => window.addEventListener('pageshow', (e) => (window.cached = e.persisted)));
    await page.goto(`${origin}/${path}`);
    return page;
  }
  return { site, newTab };
}

const gameIn = async (frame) => (await gamesIn(frame))[0];
const tableIn = async (frame) => {
  const { seed, moves, paused } = await stateOf(await gameIn(frame));
  return { seed, moves, paused };
};
const sees = (frame, text) => frame.waitForSelector(`>>> [part~=message]::-p-text(${text})`, { visible: true });
const untilSeed = (frame, seed) =>
  frame.waitForFunction((seed) => document.querySelector('spider-solitaire')?.state?.seed === seed, {}, seed);

async function move(frame) {
  await clickStock(await gameIn(frame));
  return tableIn(frame);
}

describe('the table that the player left', { timeout: 600_000 }, () => {
  for (const [path, isCached] of Object.entries({ 'plain.html': true, 'uncached.html': false })) {
    it(`is there after a link, Back, a restart, a pause, a reload and in a second tab: ${path}`, async (test) => {
      const { site, newTab } = await newPlayer(test);
      const page = await newTab(path);
      const own = await move(page);

      await page.goto(`${site}/${path}${LINK}`);
      await sees(page, `Your other game is kept: Deal ${own.seed}, 1 move.`);
      const linked = await move(page);
      assert.deepEqual(linked, { seed: 4242, moves: 1, paused: false });

      await page.goBack();
      await sees(page, 'Your other game is kept: Deal 4242, 1 move.');
      assert.deepEqual([await tableIn(page), await page.evaluate(() => window.cached)], [own, isCached]);

      await press(await gameIn(page), 'Menu', 'Restart', 'Yes, restart this deal');
      await page.reload();
      assert.deepEqual(await tableIn(page), { ...own, moves: 0 });

      await move(page);
      await press(await gameIn(page), 'Pause');
      await page.reload();
      assert.deepEqual(await tableIn(page), { ...own, paused: true });

      assert.deepEqual(await tableIn(await newTab(path)), own);
    });

    it(`opens at the next visit, after a move in a friend's game, Back, and closing the tab: ${path}`, async (test) => {
      const { site, newTab } = await newPlayer(test);
      const page = await newTab(path);
      const own = await move(page);
      await page.goto(`${site}/${path}${LINK}`);
      await move(page);
      await page.goBack();
      await sees(page, 'Deal 4242');
      assert.equal(await page.evaluate(() => window.cached), isCached);
      await page.close();
      assert.deepEqual(await tableIn(await newTab(path)), own);
    });

    it(`is there after Back, though nobody had moved in it: ${path}`, async (test) => {
      const { site, newTab } = await newPlayer(test);
      const page = await newTab(path);
      const untouched = await tableIn(page);
      await page.goto(`${site}/${path}${LINK}`);
      const linked = await move(page);
      await page.goBack();
      await sees(page, 'Deal 4242');
      assert.deepEqual(await tableIn(page), untouched);
      await press(await gameIn(page), 'Back to it');
      assert.deepEqual(await tableIn(page), linked);
    });
  }

  for (const path of ['hash.html#/games', 'app.html']) {
    it(`follows a router's links and its Back, also after a reload: ${path}`, async (test) => {
      const page = await (await newPlayer(test)).newTab(path);
      const own = await move(page);
      const back = () => page.evaluate(() => window.history.back());
      await page.click('#link');
      await untilSeed(page, 4242);
      await sees(page, `Deal ${own.seed}`);
      await press(await gameIn(page), 'New game');
      const next = await tableIn(page);
      await page.reload();
      assert.deepEqual(await tableIn(page), next);

      await page.click('#about');
      await page.waitForSelector('h1');
      await back();
      await untilSeed(page, next.seed);
      await back();
      await untilSeed(page, own.seed);

      await page.click('#about');
      await page.waitForSelector('h1');
      await page.click('#link');
      await untilSeed(page, 4242);
    });
  }

  it('stays when the page scrolls to an anchor or tidies its address', async (test) => {
    const page = await (await newPlayer(test)).newTab('plain.html?utm_source=mail');
    const untouched = await tableIn(page);
    await page.evaluate(() => {
      window.history.replaceState(null, '', 'plain.html');
      window.location.hash = 'comments';
    });
    await page.reload();
    assert.deepEqual(await tableIn(page), untouched);
  });
});

describe('a page that goes through many addresses', { timeout: 200_000 }, () => {
  it('leaves one table in the tab’s storage for those that it replaces', async (test) => {
    const page = await (await newPlayer(test)).newTab('plain.html');
    await tableIn(page);
    const keys = await page.evaluate(async () => {
      for (let query = 0; query < 40; query++) {
        window.history.replaceState(null, '', `?q=${query}`);
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      return window.sessionStorage.length;
    });
    assert.equal(keys, 1);
  });
});

describe('printing', { timeout: 200_000 }, () => {
  for (const path of ['plain.html', 'tall.html'])
    it(`shows the cards the first time too: ${path}`, async (test) => {
      const page = await (await newPlayer(test)).newTab(path);
      await move(page);
      const [first, second] = [await page.pdf(), await page.pdf()];
      assert.ok(first.length > 0.9 * second.length && second.length > 50_000, `${first.length} and ${second.length}`);
    });
});

describe('a link', { timeout: 200_000 }, () => {
  it('that a page pushes is opened in Firefox, each time, and stays when the page tidies it away', async (test) => {
    const { page } = await newFirefoxPage(test);
    await page.goto(`${await serveFolder(test, folder)}/plain.html`);
    const own = await move(page);
    const push = () => page.evaluate((link) => window.history.pushState(null, '', link), LINK);
    await push();
    await untilSeed(page, 4242);
    await page.$eval('spider-solitaire', (game) => game.newGame({ seed: 5 }));
    await page.evaluate(() => window.history.back());
    await untilSeed(page, own.seed);
    await push();
    await untilSeed(page, 4242);
    await page.evaluate(() => window.history.replaceState(null, '', 'plain.html?tidy'));
    await page.waitForFunction(() => Object.keys(window.sessionStorage).some((key) => key.endsWith('?tidy')));
    assert.equal((await tableIn(page)).seed, 4242);
  });

  it('opens after the # of a hash router', async (test) => {
    const page = await (await newPlayer(test)).newTab(`hash.html#/games${LINK}`);
    assert.equal((await tableIn(page)).seed, 4242);
  });

  it('waits for a game of its variant further down the page', async (test) => {
    const games = await gamesIn(await (await newPlayer(test)).newTab(`two.html${LINK}`));
    const [sidebar, main] = await Promise.all(games.map(stateOf));
    assert.deepEqual([sidebar.variant, main.seed], ['spiderette', 4242]);
  });
});

describe('a tab that is really hidden', { timeout: 200_000 }, () => {
  it('is still paused when it has caught up', async (test) => {
    const { newTab } = await newPlayer(test);
    const first = await newTab('plain.html');
    await move(first);
    await press(await gameIn(first), 'Pause');
    await first.evaluate(
      () => void (window.told = new Promise((tell) => window.addEventListener('storage', () => tell()))),
    );
    const further = await move(await newTab('plain.html'));
    await first.evaluate(() => window.told);
    await first.bringToFront();
    await first.waitForFunction(() => document.querySelector('spider-solitaire').state.moves === 2);
    assert.deepEqual(await tableIn(first), { ...further, paused: true });
  });

  it('stops its clock, and catches up when it is shown', async (test) => {
    const { newTab } = await newPlayer(test);
    const first = await newTab('plain.html');
    await move(first);
    const second = await newTab('plain.html');
    const look = () => first.evaluate(() => [document.hidden, document.querySelector('spider-solitaire').state]);
    const [isHidden, before] = await look();
    await first.evaluate(
      () => void (window.told = new Promise((tell) => window.addEventListener('storage', () => tell()))),
    );
    const further = await move(second);
    await first.evaluate(() => window.told);
    await skipTime(first, 5000);
    assert.deepEqual([isHidden, await look()], [true, [true, before]]);
    await first.bringToFront();
    await sees(first, 'Caught up');
    assert.deepEqual([await tableIn(first), further.moves], [further, 2]);
  });
});

describe('a frame on another site', { timeout: 200_000 }, () => {
  it('keeps its table through a reload of the page, in storage that the game’s own site does not share', async (test) => {
    const { site, newTab } = await newPlayer(test);
    const page = await newTab('article.html');
    const framed = () => page.waitForFrame((frame) => frame.url().endsWith('/plain.html'));
    const untouched = await tableIn(await framed());
    await page.reload();
    assert.deepEqual(await tableIn(await framed()), untouched);
    const own = await move(await framed());
    await press(await gameIn(await framed()), 'Pause');
    await page.reload();
    assert.deepEqual(await tableIn(await framed()), { ...own, paused: true });

    const again = await newTab('article.html');
    assert.deepEqual(await tableIn(await again.waitForFrame((frame) => frame.url().endsWith('/plain.html'))), own);
    const direct = await newTab('plain.html', site.replace(LOOPBACK, 'localhost'));
    assert.equal((await tableIn(direct)).moves, 0);
  });
});
