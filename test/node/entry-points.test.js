import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'vite';
import { scratchFolder, writeFiles } from '../support/package/tools.js';

/** Every file that a host's import reads, whether or not a bundler would go on to drop it. */
async function filesReadBy(specifier) {
  const root = scratchFolder();
  writeFiles(root, { 'main.js': `export * from '${specifier}';` });
  const files = [];
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [{ name: 'list-files', moduleParsed: ({ id }) => void files.push(id) }],
    build: { write: false, lib: { entry: join(root, 'main.js'), formats: ['es'] } },
  });
  return files.filter((file) => !file.startsWith('\0') && !file.endsWith('/main.js'));
}

const foldersOf = (files) =>
  [...new Set(files.map((file) => /dist\/lib\/((core\/|features\/)?[\w-]+)[/.]/.exec(file)?.[1] ?? file))].sort();

describe('an import of', () => {
  it('the engine pulls in neither Lit nor the solver', async () => {
    assert.deepEqual(foldersOf(await filesReadBy('spider-solitaire-element/engine')), ['engine']);
  });

  it('the solver pulls in only the engine', async () => {
    assert.deepEqual(foldersOf(await filesReadBy('spider-solitaire-element/solver')), ['engine', 'solver']);
  });

  it('the graded deals pulls in neither Lit nor the solver', async () => {
    assert.deepEqual(foldersOf(await filesReadBy('spider-solitaire-element/deals')), [
      'core/deals',
      'engine',
      'features/catalogue',
      'graded-deals',
    ]);
  });

  it('the puzzles pulls in neither Lit nor the solver', async () => {
    const folders = foldersOf(await filesReadBy('spider-solitaire-element/puzzles'));
    assert.deepEqual(folders, ['core/deals', 'engine', 'puzzle-engine']);
  });

  it("the element uses the host's copy of Lit, and no language but English", async () => {
    const files = await filesReadBy('spider-solitaire-element');
    assert.ok(files.some((file) => file.includes('node_modules/lit/')));
    assert.ok(!foldersOf(files).includes('locales'));
  });

  for (const entry of ['jsx', 'jsx-vue', 'jsx-svelte']) {
    it(`the ${entry} types adds no code`, async () => {
      assert.equal((await filesReadBy(`spider-solitaire-element/${entry}`)).length, 1);
    });
  }
});
