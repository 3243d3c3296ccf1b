/* global window, Worker */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execPath } from 'node:process';
import { before, describe, it } from 'node:test';
import { gitUrl, installInEmptyFolder, packedFile } from '../support/package/install.js';
import { clickFirstMove, dealtGame, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, run, tool, typeErrors, writeFiles } from '../support/package/tools.js';

const INSTALLED = 'node_modules/spider-solitaire-element';
const GAME = '<!doctype html><html lang="de"><spider-solitaire seed="1"></spider-solitaire>';

const HOST_FILES = {
  'index.html': `${GAME}<script type="module" src="/main.js"></script>`,
  'main.js': `import 'spider-solitaire-element'; import 'spider-solitaire-element/locales/de';`,
  'plain.html': `${GAME}
    <script src="${INSTALLED}/dist/spider-solitaire.js"></script>
    <script src="${INSTALLED}/dist/locales/de.js"></script>`,
  'solve.js': `
    import { deal, play, toLayout } from 'spider-solitaire-element/engine';
    import { solve } from 'spider-solitaire-element/solver';
    const start = deal({ seed: 1 });
    const { actions } = await solve(start, { timeMs: 60_000 });
    console.log(JSON.stringify(toLayout(actions.reduce((position, action) => play(position, action).position, start))));`,
  'server.js': `
    import { SpiderSolitaire } from 'spider-solitaire-element';
    import german from 'spider-solitaire-element/locales/de';
    console.log(typeof SpiderSolitaire, typeof german.undo);`,
  'typed.ts': `
    import 'spider-solitaire-element';
    import 'spider-solitaire-element/locales/de';
    import 'spider-solitaire-element/dist/spider-solitaire.js';
    import { deal } from 'spider-solitaire-element/engine';
    import { solve } from 'spider-solitaire-element/solver';
    await solve(deal({ seed: 1 }));
    // @ts-expect-error
    document.createElement('spider-solitaire').suits = 3;`,
};

/** The game falls back to its own thread when its worker fails, so only this shows that the worker ran. */
function recordWorkerAnswers() {
  window.workerAnswers = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => window.workerAnswers.push(data.verdict));
    }
  };
}

async function assertPlays(test, folder, path) {
  const { page, problems } = await newPage(test);
  await page.evaluateOnNewDocument(recordWorkerAnswers);
  await page.goto(`${await serveFolder(test, folder)}/${path}`);
  const game = await dealtGame(page);
  await clickFirstMove(game);
  assert.equal(await game.evaluate(({ shadowRoot }) => shadowRoot.querySelector('[lang]').lang), 'de');
  assert.equal((await game.evaluate((element) => element.solve({ timeMs: 60_000 }))).verdict, 'winnable');
  assert.deepEqual(await page.evaluate(() => window.workerAnswers), ['winnable']);
  assert.deepEqual(problems, []);
}

let tarball;
const packed = () => (tarball ??= packedFile());

for (const [way, source] of Object.entries({ 'npm pack': packed, 'a git URL': gitUrl })) {
  describe(`the package, installed from ${way}`, () => {
    let host;
    before(() => {
      host = installInEmptyFolder(source());
      writeFiles(host, HOST_FILES);
    });

    it('holds the build and the manual, and brings only Lit along', () => {
      const entries = readdirSync(join(host, INSTALLED)).filter((name) => name !== 'README.md');
      assert.deepEqual(entries.sort(), [
        'CHANGELOG.md',
        'LICENSE',
        'custom-elements.json',
        'dist',
        'docs',
        'package.json',
      ]);
      const others = readdirSync(join(host, 'node_modules')).filter((name) => !/^(\.|@?lit|@types$)/.test(name));
      assert.deepEqual(others, ['spider-solitaire-element']);
    });

    it('plays and solves in a Vite production build', (test) => {
      run(host, tool('vite'), 'build');
      return assertPlays(test, join(host, 'dist'), 'index.html');
    });

    it('plays and solves from a plain script tag', (test) => assertPlays(test, host, 'plain.html'));

    it('deals, solves and replays in Node', () => {
      assert.deepEqual(JSON.parse(run(host, execPath, 'solve.js')), { columns: Array(10).fill(''), stock: '' });
    });

    it('imports in Node', () => {
      assert.equal(run(host, execPath, 'server.js').trim(), 'function string');
    });

    it('has sound types, with neither React nor Vue installed', () => {
      assert.deepEqual(typeErrors(host, ['typed.ts'], { skipLibCheck: false }), []);
    });
  });
}

describe('the packed file', () => {
  it('passes publint', () => void run(ROOT, tool('publint'), '--strict', packed()));

  it('passes Are the Types Wrong', () => {
    // It can't expand a pattern in `exports`, so one of each is named.
    const patterns = ['--include-entrypoints', 'locales/de', 'dist/locales/de.js'];
    run(ROOT, tool('attw'), packed(), '--profile', 'esm-only', '--no-definitely-typed', ...patterns);
  });
});
