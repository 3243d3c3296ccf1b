/* global document, window */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { VERSION } from '../../build/project.js';
import { WINS } from '../../data/wins.js';
import { startLeaderboard } from '../../server/server.js';
import { newDatabase, SECRET } from '../support/leaderboard-server.js';
import { clickFirstMove, dealtGame, newPage } from '../support/package/site.js';
import { ROOT, run, scratchFolder } from '../support/package/tools.js';
import { PASSWORD, startWordPress, whyNoWordPress } from '../support/package/wordpress.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

describe("the plugin's source", () => {
  for (const [block, tag] of [
    ['game', 'spider-solitaire'],
    ['puzzle', 'spider-puzzle'],
    ['standings', 'spider-standings'],
  ]) {
    it(`has the attributes of ${tag}`, () => {
      const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
      const names = elements.find(({ tagName }) => tagName === tag).attributes.map(({ name }) => name);
      const { attributes } = JSON.parse(read(`wordpress/blocks/${block}/block.json`));
      assert.deepEqual(
        Object.keys(attributes).sort(),
        [...names.filter((name) => name !== 'player-token'), 'lang', 'height'].sort(),
      );
    });
  }

  it('is never offered a stranger’s plugin as its update', () => {
    assert.match(read('wordpress/spider-solitaire.php'), /^ \* Update URI: +false$/m);
  });
});

describe('the plugin in WordPress', { skip: whyNoWordPress }, () => {
  const release = scratchFolder();
  let site;
  before(async () => {
    run(ROOT, process.execPath, '--import', 'tsx', 'demo/release/main.ts', '--no-build', '--out', release);
    site = await startWordPress();
  });
  after(() => site?.stop());

  /** Opens a page that can reach only the test's own servers. `scripts` names each of the plugin's files that it loads. */
  async function visit(test, path) {
    const { page, problems } = await newPage(test);
    const scripts = [];
    page.setDefaultTimeout(90_000);
    await page.setViewport({ width: 1280, height: 800 });
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const [, script, query] = /plugins\/spider-solitaire\/([^?]+)(.*)/.exec(request.url()) ?? [];
      if (script) scripts.push(script);
      if (script && query !== `?ver=${VERSION}`) problems.push(`${script} is fetched without the version`);
      return /^https?:/.test(request.url()) && new URL(request.url()).hostname !== new URL(site.address).hostname
        ? request.abort()
        : request.continue();
    });
    await page.goto(new URL(path, site.address).href);
    return { page, problems, scripts };
  }

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

  async function signIn(test, user, path) {
    const visited = await visit(test, `/wp-login.php?redirect_to=${encodeURIComponent(site.address + path)}`);
    await visited.page.$eval(
      '#loginform',
      (form, ...[log, pwd]) => ([form.log.value, form.pwd.value] = [log, pwd]),
      user,
      PASSWORD,
    );
    await follow(visited.page, '#wp-submit');
    return visited;
  }

  /** Publishes a post as the author, through the same filters as the editor, and gives its address. */
  function publish(content) {
    const php = `require 'wp-load.php'; wp_set_current_user(get_user_by('login', 'author')->ID);
      echo get_permalink(wp_insert_post(['post_title' => 'Heute', 'post_status' => 'publish', 'post_content' => wp_slash($argv[1])]));`;
    return run(site.folder, 'php', '-r', php, '--', content);
  }

  const attributesOf = (page) =>
    page.$$eval('spider-solitaire', (games) =>
      games.map((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]))),
    );

  it('is uploaded and activated in the admin screen', async (test) => {
    const { page } = await signIn(test, 'admin', '/wp-admin/plugin-install.php?tab=upload');
    await (await page.$('#pluginzip')).uploadFile(join(release, 'spider-solitaire-wordpress.zip'));
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a::-p-text(Activate Plugin)');
    assert.ok(await page.$('tr.active[data-plugin="spider-solitaire/spider-solitaire.php"]'));
  });

  it('lets an author publish a German daily deal with the block, which a reader plays', async (test) => {
    const { page } = await signIn(test, 'author', '/wp-admin/post-new.php');
    const named = (name, role) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
    const field = (label) => page.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for])`);
    await page.locator('.edit-post-welcome-guide .components-modal__header button').click();
    await page.locator('.editor-post-title__input').fill('Heute');
    await named('Toggle block inserter', 'button').click();
    await page.locator('.block-editor-inserter__search input').fill('spider');
    await page.locator('.editor-block-list-item-spider-solitaire-game').click();
    await named('Settings', 'button').click();
    await field('Suits').fill('2');
    await field('Deal').fill('daily');
    await page.waitForFunction(() => document.querySelector('spider-solitaire')?.state?.day);
    assert.equal(await page.$eval('spider-solitaire', (game) => game.state.suits), 2);
    await page.waitForSelector('spider-solitaire >>> [aria-label="Tipp"]', { visible: true });
    await page.evaluate(() => {
      const { blocks, data } = window.wp;
      const added = ['puzzle', 'standings'].map((name) => blocks.createBlock(`spider-solitaire/${name}`));
      data.dispatch('core/block-editor').insertBlocks(added);
    });
    await page.waitForSelector('spider-puzzle >>> [data-card]', { visible: true });
    await page.waitForSelector('spider-standings:defined');
    await page.evaluate(() => {
      const [, ...added] = window.wp.data.select('core/block-editor').getBlockOrder();
      window.wp.data.dispatch('core/block-editor').removeBlocks(added);
    });
    await page.locator('.editor-post-publish-panel__toggle').click();
    await page.locator('.editor-post-publish-button').click();
    await page.waitForSelector('.post-publish-panel__postpublish');
    const address = await page.evaluate(() => window.wp.data.select('core/editor').getPermalink());

    const today = () => new Date().toLocaleDateString('sv');
    const dayBefore = today();
    const reader = await visit(test, address);
    const game = await dealtGame(reader.page);
    await reader.page.locator('>>> spider-stock').click();
    await reader.page.waitForSelector('>>> [aria-label="Tipp"]', { visible: true });
    const { suits, day, moves } = await game.evaluate(({ state }) => state);
    assert.deepEqual([suits, moves], [2, 1]);
    assert.ok([dayBefore, today()].includes(day), day);
    assert.deepEqual(
      [reader.scripts.sort(), reader.problems],
      [['game/locales/de.js', 'game/spider-solitaire.js'], []],
    );
  });

  it('loads nothing on a page with no game', async (test) => {
    assert.deepEqual((await visit(test, publish('<p>Nur Text</p>'))).scripts, []);
  });

  it('reads a shortcode as people type and paste it', async (test) => {
    const { page } = await visit(
      test,
      publish(
        `[spider_solitaire seed=1 SOUND winnable="no" lang="fr" height="500px"]\n\n[spider_solitaire suits=“2” controls=”-share -solver” player="Zoë B"]\n\n[spider_solitaire height="100%" seed=‘daily’ sound player="Zoë “Ace” B" leaderboard="api/scores"]\n\n[spider_solitaire player=“Zoë “Ace” B” paused height=50vw]`,
      ),
    );
    assert.deepEqual(await attributesOf(page), [
      { style: 'display: block; height: 500px', seed: '1', sound: '', lang: 'fr' },
      { suits: '2', controls: '-share -solver', player: 'Zoë B', lang: 'de-DE' },
      {
        style: 'display: block; height: 100%',
        seed: 'daily',
        sound: '',
        leaderboard: 'api/scores',
        player: 'Zoë “Ace” B',
        lang: 'de-DE',
      },
      { style: 'display: block; height: 50vw', paused: '', player: 'Zoë “Ace” B', lang: 'de-DE' },
    ]);
    await clickFirstMove(await dealtGame(page));
  });

  it('has shortcodes for the puzzle and the standings, which load only their own scripts', async (test) => {
    const { page, scripts } = await visit(test, publish('[spider_puzzle]\n\n[spider_standings period="week"]'));
    await page.waitForSelector('spider-puzzle >>> [data-card]', { visible: true });
    assert.equal(await page.$eval('spider-standings', ({ period, lang }) => `${period} ${lang}`), 'week de-DE');
    assert.deepEqual(scripts.sort(), ['game/spider-puzzle.js', 'game/spider-standings.js']);
  });

  it('keeps every value as text, and passes on no other attribute', async (test) => {
    const seed = '"><b>[gallery]';
    const block = JSON.stringify({
      seed,
      leaderboard: 'javascript:void 0',
      onclick: 'x',
      height: '1;color:red',
      player: ['a'],
    });
    const escaped = block.replace('\\"', '\\u0022').replaceAll('<', '\\u003c').replaceAll('>', '\\u003e');
    const { page } = await visit(
      test,
      publish(`<!-- wp:spider-solitaire/game ${escaped} /-->\n\n[spider_solitaire seed='a" onclick="x' onload="x"]`),
    );
    assert.deepEqual(await attributesOf(page), [
      { seed, leaderboard: '', style: 'display: block; height: 1px', lang: 'de-DE' },
      { seed: 'a" onclick="x', lang: 'de-DE' },
    ]);
  });

  it('lets a signed-in reader win under their own name, with a token that is in no page', async (test) => {
    const server = await startLeaderboard({ port: 0, db: newDatabase(), secret: SECRET });
    test.after(() => server.close());
    const { page: admin } = await signIn(test, 'admin', '/wp-admin/options-general.php?page=spider-solitaire');
    async function save(secret) {
      await admin.locator('#spider_solitaire_leaderboard').fill(server.url);
      await admin.type('#spider_solitaire_secret', secret);
      await follow(admin, '#submit');
      return admin.content();
    }
    assert.match(await save('too short'), /at least 32 characters/);
    assert.ok(!(await save(SECRET)).includes(SECRET));
    assert.match(await save(''), /A secret is saved/);

    const { variant, suits, seed, actions } = WINS[0];
    const game = JSON.stringify({ variant, suits, seed });
    const address = publish(
      `<!-- wp:spider-solitaire/game ${game} /-->\n\n[spider_solitaire leaderboard="/a-strangers"]\n\n` +
        '<!-- wp:spider-solitaire/standings /-->\n\n<!-- wp:spider-solitaire/puzzle {"theme":"dark"} /-->',
    );
    const tokensOf = (page) =>
      page.$$eval('spider-solitaire', (games) => games.map((each) => each.hasAttribute('player-token')));
    const { page } = await signIn(test, 'author', address.slice(site.address.length));
    await page.waitForSelector('[player-token]');
    assert.deepEqual(await tokensOf(page), [true, false]);
    assert.doesNotMatch(await page.evaluate(async () => (await fetch(document.URL)).text()), /eyJ|player-token/);
    assert.equal(await page.$eval('spider-standings', ({ leaderboard }) => leaderboard), server.url);
    assert.equal(await page.$eval('spider-puzzle', ({ theme }) => theme), 'dark');
    const posted = page.waitForResponse((reply) => reply.url() === server.url && reply.request().method() === 'POST');
    await (await dealtGame(page)).evaluate((element, line) => line.forEach((action) => element.play(action)), actions);
    await posted;
    assert.deepEqual(
      (await (await fetch(server.url)).json()).entries.map(({ name }) => name),
      ['author'],
    );

    const asked = await fetch(`${site.address}/wp-admin/admin-ajax.php?action=spider_solitaire_token`, {
      method: 'POST',
    });
    assert.deepEqual(
      [await asked.json(), /no-cache/.test(asked.headers.get('cache-control'))],
      [{ token: null }, true],
    );
  });

  it('has caused no notice from PHP', () => {
    const log = join(site.folder, 'debug.log');
    assert.doesNotMatch(existsSync(log) ? readFileSync(log, 'utf8') : '', /plugins.spider-solitaire/);
  });
});
