// play.html and puzzle.html, as the download has them: in a frame, and as an app.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { before, describe, it } from 'node:test';
import { getMimeType } from 'hono/utils/mime';
import { LOOPBACK } from '../../build/launch/free-port.js';
import { WINS } from '../../data/wins.js';
import { downloadFiles } from '../../demo/release/files.js';
import { dailyPuzzle } from '../../src/puzzle-engine/index.js';
import { dealtGame, newPage } from '../support/package/site.js';

const WIN = WINS.find(({ variant, suits }) => variant === 'spiderette' && suits === 1);
const GAME = `variant=spiderette&seed=${WIN.seed}&deck=examples/coffee/{card}.svg`;

const DAY = '2026-12-28';
const { solution: SOLUTION } = dailyPuzzle(DAY);

let download;
before(async () => void (download = await downloadFiles()));

/** Serves files under /games/ until `stop()`. A test may change them. */
async function serve(test, files) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace('/games/', '');
    if (!files[path]) return response.writeHead(path.endsWith('.ico') ? 204 : 404).end();
    response
      .writeHead(200, { 'content-type': getMimeType(path) ?? 'image/svg+xml', 'cache-control': 'no-store' })
      .end(files[path]);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  const origin = `http://${LOOPBACK}:${server.address().port}`;
  return { origin, address: `${origin}/games/`, stop };
}

const playToWin = (game) =>
  game.evaluate((element, actions) => actions.forEach((action) => element.play(action)), WIN.actions);

const hasPicture = (game) =>
  game.frame.waitForFunction(
    `getComputedStyle(document.querySelector('main > *:last-child').shadowRoot.querySelector('spider-column').shadowRoot.querySelector('[data-card]')).backgroundImage.includes('coffee')`,
  );

describe('a frame', () => {
  /** Opens a page of another origin around a frame, whose address may use that origin. */
  async function openAround(test, pathFor) {
    const files = {};
    const [games, host] = await Promise.all([serve(test, download), serve(test, files)]);
    files['page.html'] = `<!doctype html><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe width="900" height="600" src="${games.address}${pathFor(host.origin)}"></iframe>`;
    const { page } = await newPage(test);
    await page.goto(`${host.address}page.html`);
    return { page, frame: page.frames().at(-1) };
  }

  it('shows the host’s deck, posts each run and the win, and registers nothing', async (test) => {
    const { page, frame } = await openAround(test, (origin) => `play.html?${GAME}&events=${origin}/`);
    const game = await dealtGame(frame);
    await hasPicture(game);
    await game.evaluate((element) =>
      element.shadowRoot.querySelector('spider-toolbar').shadowRoot.querySelector('[aria-label=Hint]').click(),
    );
    await playToWin(game);
    await page.waitForFunction("heard.some(({ type }) => type === 'spider-win')");
    const heard = await page.evaluate('heard');
    const ofType = (name) => heard.filter(({ type }) => type === name);
    assert.deepEqual(
      ['spider-start', 'spider-run', 'spider-command'].map((type) => ofType(type).length),
      [1, 4, 0],
    );
    assert.deepEqual(ofType('spider-win')[0].detail.record.actions, WIN.actions);
    assert.equal(await frame.evaluate('navigator.serviceWorker.getRegistrations().then(({ length }) => length)'), 0);
  });

  for (const events of ['', '&events=*', '&events=https://elsewhere.example']) {
    it(`posts nothing with "${events}"`, async (test) => {
      const { page, frame } = await openAround(test, () => `play.html?seed=1${events}`);
      await (await dealtGame(frame)).evaluate((element) => element.play('deal'));
      await frame.evaluate("parent.postMessage('last', '*')");
      await page.waitForFunction('heard.length');
      assert.deepEqual(await page.evaluate('heard'), ['last']);
    });
  }

  it('holds the puzzle, with its attributes, and posts that it is solved', async (test) => {
    const { page, frame } = await openAround(
      test,
      (origin) => `puzzle.html?day=${DAY}&deck=examples/coffee/{card}.svg&events=${origin}`,
    );
    await frame.waitForSelector('>>> [data-card]', { visible: true });
    const puzzle = await frame.$('spider-puzzle');
    await hasPicture(puzzle);
    await puzzle.evaluate((element) => element.focus());
    for (const move of SOLUTION) {
      const steps = (key, times) => Array(times).fill(key);
      const keys = ['Home', ...steps('ArrowRight', move.from), ...steps('ArrowUp', move.count - 1), 'Enter'];
      for (const key of [...keys, 'Home', ...steps('ArrowRight', move.to), 'Enter']) await page.keyboard.press(key);
    }
    await page.waitForFunction('heard.length');
    const [{ type, detail }] = await page.evaluate('heard');
    assert.deepEqual([type, detail.day, detail.moves], ['spider-solved', DAY, SOLUTION.length]);
  });
});

describe('the play page outside a frame', () => {
  async function install(test, query, files = download) {
    const site = await serve(test, files);
    const { page, problems } = await newPage(test);
    await page.goto(`${site.address}play.html?${query}`);
    await dealtGame(page);
    await page.waitForFunction('navigator.serviceWorker.controller');
    return { site, page, problems };
  }

  /** The pictures reach the cache in any order. */
  function keepsDeck(page, ending) {
    const paths = [...'SHDC'].flatMap((suit) =>
      [...'A23456789TJQK'].map((rank) => `examples/coffee/${rank}${suit}${ending}`),
    );
    const areKept = async (all) => (await Promise.all(all.map((path) => globalThis.caches.match(path)))).every(Boolean);
    return page.waitForFunction(areKept, {}, paths);
  }

  it('starts with its options, and wins a game in its language and deck with the server stopped', async (test) => {
    const { site, page, problems } = await install(test, `${GAME}&lang=de&token=secret&events=https://a.example`);
    await keepsDeck(page, '.svg');
    const { start_url: start, name } = await page.$eval('[rel=manifest]', ({ href }) =>
      fetch(href).then((reply) => reply.json()),
    );
    assert.deepEqual(
      [[...new URL(start).searchParams.keys()], name],
      [['variant', 'seed', 'deck', 'lang'], await page.title()],
    );
    assert.equal(
      await page.evaluate('navigator.serviceWorker.ready.then(({ scope }) => scope)'),
      `${site.address}play.html`,
    );
    assert.deepEqual(problems, []);

    site.stop();
    await page.goto(start);
    const game = await dealtGame(page);
    await hasPicture(game);
    assert.ok(await game.evaluate((element) => element.preload().then(() => element.hint())));
    await playToWin(game);
    await page.waitForSelector('>>> ::-p-text(Gewonnen)', { visible: true });
  });

  it('is in the language of the browser, offline too, unless its address names one', async (test) => {
    const { site, page } = await install(test, 'seed=1');
    await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, 'language', { value: 'fr-CA' }));
    site.stop();
    await page.reload();
    await page.waitForSelector('html[lang=fr] >>> [role=group][lang=fr]', { visible: true });
    await page.goto(`${site.address}play.html?lang=de`);
    await page.waitForSelector('html[lang=de] >>> [role=group][lang=de]', { visible: true });
  });

  it('keeps a deck whose addresses end in no file type', async (test) => {
    const faces = Object.entries(download).map(([path, bytes]) => [path.replace(/(coffee\/..)\.svg$/, '$1'), bytes]);
    const { site, page } = await install(test, 'seed=1&deck=examples/coffee/{card}', Object.fromEntries(faces));
    await keepsDeck(page, '');
    site.stop();
    await page.reload();
    await hasPicture(await dealtGame(page));
  });

  it('takes a new release at a later start, and not in mid-game', async (test) => {
    const files = { ...download };
    const { page } = await install(test, 'seed=1', files);
    const { revision } = /url:.play\.html.,revision:.(?<revision>\w+)/.exec(String(files['play-worker.js'])).groups;
    files['play.html'] = String(files['play.html']).replace('<h1>', '<h1 id="new">');
    files['play-worker.js'] = String(files['play-worker.js']).replace(revision, 'new');
    await page.evaluate('navigator.serviceWorker.ready.then((worker) => worker.update())');
    await page.waitForFunction('navigator.serviceWorker.ready.then(({ waiting }) => waiting)');
    await page.reload();
    assert.equal(await page.$('#new'), null);
    const address = page.url();
    await page.goto(address.replace('play.html', 'index.html'));
    await page.waitForFunction("navigator.serviceWorker.getRegistration('play.html').then(({ waiting }) => !waiting)");
    assert.equal(await page.evaluate('navigator.serviceWorker.controller'), null);
    await page.goto(address);
    assert.ok(await page.$('#new'));
  });

  it('tells a returning player once how to install it, and takes no stranger’s deck', async (test) => {
    const { page } = await install(test, 'seed=1&deck=https://elsewhere.example/{card}.svg');
    const offers = [];
    for (let visit = 0; visit < 3; visit++) {
      const game = await dealtGame(page);
      offers.push(!!(await page.$('aside')));
      assert.equal(await game.evaluate((element) => element.play('deal') && element.deck), null);
      await page.reload();
    }
    assert.deepEqual(offers, [false, true, false]);
  });
});
