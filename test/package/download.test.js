import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { VERSION } from '../../build/project.js';
import { dealtGame, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, run, scratchFolder, writeFiles } from '../support/package/tools.js';

describe('the download', () => {
  const folder = scratchFolder();
  let files;
  before(() => {
    run(ROOT, process.execPath, '--import', 'tsx', 'demo/release/main.ts', '--no-build', '--out', folder);
    files = unzipSync(readFileSync(join(folder, 'spider-solitaire.zip')));
    writeFiles(folder, files);
  });

  async function openIndex(test) {
    const opened = await newPage(test);
    await opened.page.goto(pathToFileURL(join(folder, 'spider-solitaire/index.html')).href);
    return opened;
  }

  it('has the languages and the licences', () => {
    for (const name of ['locales/de.js', 'locales/en.json', 'LICENSE.txt', 'LICENSE-lit.txt', 'docs/api.md']) {
      assert.ok(files[`spider-solitaire/${name}`]?.length, name);
    }
  });

  it('says its version, as does the plugin', () => {
    const plugin = unzipSync(readFileSync(join(folder, 'spider-solitaire-wordpress.zip')));
    for (const [zip, name, line] of [
      [files, 'index.html', `version ${VERSION},`],
      [files, 'spider-solitaire.js', `spider-solitaire-element ${VERSION} `],
      [files, 'CHANGELOG.md', `\n## ${VERSION}\n`],
      [plugin, 'spider-solitaire.php', `Version:           ${VERSION}\n`],
      [plugin, 'spider-solitaire.php', `const VERSION = '${VERSION}';`],
      [plugin, 'readme.txt', `Stable tag: ${VERSION}\n`],
    ]) {
      assert.ok(new TextDecoder().decode(zip[`spider-solitaire/${name}`]).includes(line), `${name}: ${line}`);
    }
  });

  it('has a manual whose links and paths lead somewhere in it', () => {
    for (const [path, bytes] of Object.entries(files).filter(([name]) => name.endsWith('.md'))) {
      const markdown = new TextDecoder().decode(bytes);
      const targets = [...markdown.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
        posix.join(path, '..', target),
      );
      assert.deepEqual(
        targets.filter((target) => !files[target]),
        [],
        path,
      );
      assert.doesNotMatch(markdown, /`(dist\/(spider|lazy|locales)|demo\/examples)/, path);
    }
  });

  it('says why its play page shows no game from a disk', async (test) => {
    const { page } = await newPage(test);
    await page.goto(pathToFileURL(join(folder, 'spider-solitaire/play.html')).href);
    await page.waitForSelector('::-p-text(only from a web server)', { visible: true });
  });

  it('plays from a double click', async (test) => {
    const { page, problems } = await openIndex(test);
    const game = await dealtGame(page);
    await page.locator('>>> spider-stock').click();
    assert.deepEqual([await game.evaluate(({ state }) => state.moves), problems], [1, []]);
  });

  it('shows lines that work when they are pasted into a page', async (test) => {
    const { page, problems } = await openIndex(test);
    const [plain, lazy, ...others] = await page.$$eval('pre', (blocks) => blocks.map(({ textContent }) => textContent));
    const address = await serveFolder(test, folder);
    for (const html of [plain, plain.replace(/.*/, lazy), ...others]) {
      writeFiles(folder, { 'page.html': `<!doctype html>${html}` });
      await page.goto(`${address}/page.html`);
      await page.frames().at(-1).waitForSelector('>>> [data-card]', { visible: true });
    }
    // Chromium on Linux has no share sheet, and says so of the frame's permission.
    assert.deepEqual([others.length, problems.filter((problem) => !problem.includes("'web-share'"))], [2, []]);
  });
});
