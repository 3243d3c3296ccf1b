import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { build } from 'vite';
import { filesUnder } from '../../build/project.js';
import { WINS } from '../../data/wins.js';
import { clickFirstMove, dealtGame, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';

const FEATURES = readdirSync(join(ROOT, 'src/features')).filter((name) => !name.endsWith('.ts'));

describe('a feature is one folder', () => {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, types: [] };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  const parsed = new Map();
  host.getSourceFile = (path, ...rest) => parsed.get(path) ?? parsed.set(path, getSourceFile(path, ...rest)).get(path);

  // Each feature adds its own keys to StringKey, so this also finds text that is used where it may not have come yet.
  for (const folder of ['core', ...FEATURES.map((name) => `features/${name}`)]) {
    it(`${folder} compiles with no other feature`, () => {
      const files = filesUnder(join(ROOT, 'src', folder));
      const program = ts.createProgram([...files, join(ROOT, 'src/solver/worker/worker-text.d.ts')], options, host);
      const errors = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
      assert.equal(ts.formatDiagnostics(errors, host), '');
    });
  }

  it('with every folder and its row deleted, the rest builds and plays to a win', async (test) => {
    const root = scratchFolder();
    cpSync(join(ROOT, 'src'), join(root, 'src'), { recursive: true });
    for (const name of FEATURES) rmSync(join(root, 'src/features', name), { recursive: true });
    const entry = join(root, 'src/lazy.ts');
    writeFileSync(entry, readFileSync(entry, 'utf8').replace(/^.*import\('\.\/features\/.*$/gm, ''));
    writeFiles(root, {
      'index.html':
        '<!doctype html><spider-solitaire seed="1"></spider-solitaire><script type="module" src="/src/lazy.ts"></script>',
      'tsconfig.json': JSON.stringify({ compilerOptions: config.compilerOptions }),
    });
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      resolve: { conditions: ['module', 'browser', 'production'] },
    });

    const { page, problems } = await newPage(test);
    await page.goto(`${await serveFolder(test, join(root, 'dist'))}/index.html`);
    const game = await dealtGame(page);
    await clickFirstMove(game);
    assert.equal(await page.$('::-p-aria(Hint[role="button"])'), null);
    await game.evaluate(async (element, { variant, suits, seed, actions }) => {
      await element.newGame({ variant, suits, seed });
      for (const action of actions) element.play(action);
    }, WINS[0]);
    await page.waitForSelector('>>> ::-p-text(Won in)');
    assert.deepEqual(problems, []);
  });
});
