/* global document, window */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { buildApp } from '../support/package/frameworks.js';
import { SAMPLES } from '../support/package/samples.js';
import { clickFirstMove, dealtGame, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, run, scratchFolder, tool, tryRun, writeFiles } from '../support/package/tools.js';

const FRAMEWORKS = {
  React: { app: 'Controlled.jsx', recipe: 'tsx' },
  Vue: { app: 'Controlled.vue', recipe: 'vue' },
};

async function open(test, { folder }, render) {
  const { page, problems } = await newPage(test);
  await page.goto(`${await serveFolder(test, folder)}/${render}.html`);
  await page.waitForFunction(() => window.mounted);
  const game = await dealtGame(page);
  const shows = (selector, text) =>
    page.waitForFunction((...[at, part]) => document.querySelector(at).textContent.includes(part), {}, selector, text);
  const read = (...names) => game.evaluate((element, wanted) => wanted.map((name) => element[name]), names);

  /** Has the framework render again, and waits for it and the game. */
  async function setProps(change) {
    const stamp = String(Math.random());
    await page.evaluate((given) => void window.setProps(given), { ...change, 'data-stamp': stamp });
    await shows('pre', stamp);
    await game.evaluate((element) => element.updateComplete);
  }
  return { page, problems, game, shows, read, setProps };
}

const recipeIn = (language) => SAMPLES.find((sample) => sample.language === language).text;

const titleOf = (game) => game.evaluate(({ shadowRoot }) => shadowRoot.querySelector('[role=group]').ariaLabel);

for (const [framework, { app, recipe }] of Object.entries(FRAMEWORKS)) {
  describe(framework, () => {
    let controlled;
    before(async () => {
      controlled = await buildApp(framework, join(ROOT, 'test/support/package/apps', app));
    });

    it('renders the tag and its attributes in Node', () => {
      assert.match(controlled.html, /<spider-solitaire seed="1" suits="2" theme="dark"/);
    });

    for (const render of ['client', 'hydrated']) {
      it(`${render}: sets attributes and properties, with false for off`, async (test) => {
        const { game, read, problems } = await open(test, controlled, render);
        const [state, ...options] = await read('state', 'theme', 'sound', 'winnable');
        assert.deepEqual([state.seed, state.suits, ...options], [1, 2, 'dark', false, true]);
        assert.equal(await titleOf(game), 'Patience');
        assert.deepEqual(problems, []);
      });

      it(`${render}: hears events, and renders again without touching the game`, async (test) => {
        const { game, read, shows, setProps, problems } = await open(test, controlled, render);
        const [{ id }] = await read('record');
        await clickFirstMove(game);
        await shows('output', '4');
        await setProps({ sound: true, winnable: false, strings: { title: 'Spider' } });
        const [record, ...options] = await read('record', 'sound', 'winnable');
        assert.deepEqual([record.id, record.actions.length, ...options], [id, 1, true, false]);
        assert.equal(await titleOf(game), 'Spider');
        assert.deepEqual(problems, []);
      });

      it(`${render}: switches game with its props, and takes null for the default`, async (test) => {
        const { read, setProps, problems } = await open(test, controlled, render);
        await setProps({ seed: 7, suits: 4 });
        const [state] = await read('state');
        assert.deepEqual([state.seed, state.suits], [7, 4]);
        await setProps({ seed: null, suits: null, theme: null, winnable: null, strings: null });
        assert.deepEqual(await read('seed', 'suits', 'theme', 'winnable', 'strings'), [null, 1, 'felt', false, {}]);
        assert.deepEqual(problems, []);
      });

      it(`${render}: the manual's recipe works`, async (test) => {
        const folder = scratchFolder();
        writeFiles(folder, { [`Recipe.${recipe}`]: recipeIn(recipe) });
        const documented = await buildApp(framework, join(folder, `Recipe.${recipe}`));
        const { page, game, shows, problems } = await open(test, documented, render);
        await clickFirstMove(game);
        await shows('button', 'Undo one of 1');
        await page.click('main > button');
        await shows('button', 'Undo one of 0');
        assert.deepEqual(problems, []);
      });
    }
  });
}

describe('Svelte', () => {
  for (const render of ['client', 'hydrated']) {
    it(`${render}: the manual's recipe works`, async (test) => {
      const folder = scratchFolder();
      writeFiles(folder, { 'Recipe.svelte': recipeIn('svelte') });
      const { page, game, shows, problems } = await open(
        test,
        await buildApp('Svelte', join(folder, 'Recipe.svelte')),
        render,
      );
      await clickFirstMove(game);
      await shows('button', 'Undo one of 1');
      await page.click('main > button');
      await shows('button', 'Undo one of 0');
      assert.deepEqual([await game.evaluate(({ state }) => state.suits), problems], [2, []]);
    });
  }

  it("has types that take the manual's recipe, and refuse a wrong value and a wrong event", () => {
    const folder = scratchFolder();
    const compilerOptions = {
      strict: true,
      skipLibCheck: true,
      module: 'ESNext',
      moduleResolution: 'bundler',
      target: 'ES2022',
      types: [],
    };
    writeFiles(folder, {
      'Recipe.svelte': recipeIn('svelte'),
      'Wrong.svelte': recipeIn('svelte')
        .replace('suits={2}', 'suits={3}')
        .replace('detail.state.moves', 'detail.moves'),
      'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.svelte'] }),
    });
    const { output } = tryRun(folder, tool('svelte-check'), '--output', 'machine', '--tsconfig', 'tsconfig.json');
    assert.deepEqual(output.match(/(?<=ERROR ")[^"]+/g), ['Wrong.svelte', 'Wrong.svelte'], output);
  });
});

describe('Astro', () => {
  it("builds the manual's recipe into a page that plays", async (test) => {
    const folder = scratchFolder();
    writeFiles(folder, { 'src/pages/index.astro': recipeIn('astro') });
    // Astro would otherwise report the build to its makers.
    run(folder, 'env', 'ASTRO_TELEMETRY_DISABLED=1', 'NODE_ENV=production', tool('astro'), 'build');
    const { page, problems } = await newPage(test);
    await page.goto(`${await serveFolder(test, join(folder, 'dist'))}/index.html`);
    await clickFirstMove(await dealtGame(page));
    assert.deepEqual([await page.$eval('output', ({ value }) => value), problems], ['Moves: 1', []]);
  });
});
