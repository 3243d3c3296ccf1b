import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { build } from 'vite';
import { solverWorker } from '../../build/worker.js';
import { filesUnder } from '../../build/project.js';
import { WINS } from '../../data/wins.js';
import { clickFirstMove, dealtGame, newPage, serveFolder } from '../support/package/site.js';
import { ROOT, scratchFolder, writeFiles } from '../support/package/tools.js';

const FEATURES = readdirSync(join(ROOT, 'src/features')).filter((name) => !name.endsWith('.ts'));

/** Some of the buttons that each part brings. */
const BUTTONS = {
  core: ['New game', 'Yes, restart this deal', 'Undo', 'Pause'],
  coach: ['Hint'],
  'deal-picker': ['Choose a deal'],
  help: ['Help'],
  settings: ['Settings'],
  share: ['Share'],
  statistics: ['Statistics', 'Export'],
};

/** Deletes these features' folders and their lines from a copy of the source, builds it, and gives the site's folder. */
async function buildWithout(names, { compilerOptions }) {
  const root = scratchFolder();
  cpSync(join(ROOT, 'src'), join(root, 'src'), { recursive: true });
  for (const name of names) rmSync(join(root, 'src/features', name), { recursive: true });
  for (const list of ['index.ts', 'rows.ts'].map((file) => join(root, 'src/features', file))) {
    const kept = readFileSync(list, 'utf8')
      .split('\n')
      .filter((line) => !names.some((name) => line.includes(`./${name}/`)));
    writeFileSync(list, `${kept.join('\n')}export {};`);
  }
  writeFiles(root, {
    'index.html':
      '<!doctype html><spider-solitaire seed="1"></spider-solitaire><script type="module" src="/src/index.ts"></script>',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [solverWorker('client')],
    build: { minify: false },
    resolve: { conditions: ['module', 'browser', 'production'] },
  });
  return join(root, 'dist');
}

/** In the page: presses each button of the bars, and each button in whatever that opens. Gives their labels. */
async function pressEveryButton(game) {
  const buttonsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) =>
      node.shadowRoot ? buttonsIn(node.shadowRoot) : node.localName === 'button' ? node : [],
    );
  const labelOf = (button) => button.ariaLabel ?? button.textContent.trim();
  const labels = () => [...new Set(buttonsIn(game.shadowRoot).map(labelOf))];
  const pressed = new Set();

  async function press(label) {
    buttonsIn(game.shadowRoot)
      .find((button) => labelOf(button) === label)
      ?.click();
    pressed.add(label);
    await game.updateComplete;
  }

  async function startAgain() {
    game.load({ ...record, id: `attempt-${Math.random()}` });
    await game.updateComplete;
  }

  const { record } = game;
  await startAgain();
  const always = labels();
  for (const label of always) {
    await startAgain();
    await press(label);
    // The calendar has a button for each day, and one stands for all.
    const opened = labels().filter((each) => !always.includes(each) && !pressed.has(each) && !/\d{4}/.test(each));
    for (const inner of opened) {
      if (!labels().includes(inner)) await startAgain().then(() => press(label));
      await press(inner);
    }
  }
  return [...pressed];
}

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
      const files = filesUnder(join(ROOT, 'src', folder)).filter((file) => file.endsWith('.ts'));
      const program = ts.createProgram([...files, join(ROOT, 'src/solver/worker/worker-text.d.ts')], options, host);
      const errors = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
      assert.equal(ts.formatDiagnostics(errors, host), '');
    });
  }

  for (const missing of [...FEATURES.map((name) => [name]), FEATURES]) {
    const title = missing.length > 1 ? 'any feature' : missing;
    it(`without ${title}, the game builds, every button works, and a win is told`, async (test) => {
      const { page, problems } = await newPage(test);
      await page.goto(`${await serveFolder(test, await buildWithout(missing, config))}/index.html`);
      const game = await dealtGame(page);
      await clickFirstMove(game);
      const pressed = await game.evaluate(pressEveryButton);
      await game.evaluate(async (element, { variant, suits, seed, actions }) => {
        await element.newGame({ variant, suits, seed });
        for (const action of actions) element.play(action);
      }, WINS[0]);
      await page.waitForSelector(`>>> ::-p-text(${missing.includes('win') ? 'Won in' : 'You won!'})`, {
        visible: true,
      });
      await game.evaluate(pressEveryButton);
      const expected = Object.entries(BUTTONS).flatMap(([name, labels]) => (missing.includes(name) ? [] : labels));
      assert.deepEqual(
        Object.values(BUTTONS)
          .flat()
          .filter((label) => pressed.includes(label)),
        expected,
      );
      assert.deepEqual(problems, []);
    });
  }
});
