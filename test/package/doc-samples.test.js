import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { cssProblems, pageProblems, unknownStyleNames } from '../support/package/sample-pages.js';
import { runInNode, SCRIPT_LANGUAGES, typeCheck } from '../support/package/sample-scripts.js';
import { PAGES, SAMPLES, samplesIn } from '../support/package/samples.js';
import { ROOT, run, scratchFolder, tool, writeFiles } from '../support/package/tools.js';

const LOOKS_LIKE_CODE = /^\s*import .*['"]|\b(const|let) \w+ =|\) =>|<script|<spider-solitaire|addEventListener\(/m;

function jsonProblems(text) {
  try {
    JSON.parse(text);
    return [];
  } catch (error) {
    return [error.message];
  }
}

/** All that is wrong with a sample, short of its types. */
async function problemsOf(test, sample) {
  const { language, text } = sample;
  if (/@(ts|vue)-(ignore|nocheck|skip|expect-error)/.test(text)) return ['It turns the type checker off.'];
  if (SCRIPT_LANGUAGES.includes(language)) return runInNode(sample);
  // frameworks.test.js builds and plays these.
  if (['svelte', 'astro'].includes(language)) return [];
  if (language === 'html') return pageProblems(test, text);
  if (language === 'css') return cssProblems(text);
  if (language === 'json') return jsonProblems(text);
  if (!['sh', 'text'].includes(language)) return [`No check knows the language "${language}".`];
  return LOOKS_LIKE_CODE.test(text) ? [`It is marked ${language}, but looks like code.`] : [];
}

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
const ENGINE = "import { dealNumber } from 'spider-solitaire-element/engine';\n";

/** Markdown with one fault each, and what must be said of it. */
const FAULTY = [
  [fenced('', 'game.undo();'), /No check knows/],
  [fenced('javascript', 'game.undo();'), /No check knows/],
  ['    game.undo();', /No check knows/],
  ['<pre>game.undo();</pre>', /No check knows/],
  [fenced('text', 'const x = 1;'), /looks like code/],
  [fenced('js', 'game.shuffle();'), /'shuffle' does not exist/],
  ['- In a list:\n\n  ~~~js\n  game.reshuffle();\n  ~~~', /'reshuffle' does not exist/],
  [fenced('js', '// @ts-nocheck'), /turns the type checker off/],
  [fenced('js', `${ENGINE}dealNumber(1); // => 2`), /1 !== 2/],
  [fenced('ts', 'game.state.score;'), /possibly 'null'/],
  [fenced('ts', 'interface Layout { columns: string[] }'), /as exported/],
  [fenced('vue', '<script setup lang="ts">\nconst n: number = "1";\n</script>'), /not assignable/],
  [fenced('html', '<spider-solitaire suits="3"></spider-solitaire>'), /expected one of 1, 2, 4/],
  [fenced('html', '<spider-solitaire suit="2"></spider-solitaire>'), /suit is not among/],
  [fenced('html', '<script>onclick = () => document.createElement("spider-solitaire").deal();</script>'), /'deal'/],
  [fenced('html', '<spider-solitaire><output slot="score"></output></spider-solitaire>'), /shows no value/],
  [fenced('html', '<spider-solitaire hidden></spider-solitaire>'), /shows no cards/],
  [fenced('css', 'a { --spider-felt: red }'), /--spider-felt is not among/],
  [fenced('json', '{ rank: 1 }'), /JSON/],
].map(([markdown, complaint]) => ({ ...samplesIn({ path: 'faulty', markdown })[0], complaint }));

describe('code samples', () => {
  const all = [...SAMPLES, ...FAULTY];
  let typeErrors;
  before(() => void (typeErrors = typeCheck(all)));

  const check = async (test, sample) => [
    ...typeErrors[all.indexOf(sample)],
    ...unknownStyleNames(sample.text),
    ...(await problemsOf(test, sample)),
  ];

  it('are found in the manual', () => {
    for (const language of ['js', 'ts', 'tsx', 'vue', 'html', 'css']) {
      assert.ok(
        SAMPLES.some((sample) => sample.language === language),
        language,
      );
    }
  });

  for (const sample of SAMPLES.filter(({ language }) => language !== 'diff')) {
    it(`${sample.place} (${sample.language}) works`, async (test) => {
      const problems = await check(test, sample);
      assert.ok(!problems.length, `${problems.join('\n')}\n\nin:\n${sample.text}`);
    });
  }

  it('that are recipes apply to the source, which then compiles', () => {
    const folder = scratchFolder();
    const recipes = SAMPLES.filter(({ language }) => language === 'diff');
    cpSync(join(ROOT, 'src'), join(folder, 'src'), { recursive: true });
    const config = {
      extends: join(ROOT, 'tsconfig.json'),
      compilerOptions: { types: [] },
      include: ['src/index.ts', 'src/lazy.ts', 'src/**/*.d.ts'],
    };
    writeFiles(folder, {
      'recipes.diff': recipes.map(({ text }) => `${text}\n`).join(''),
      'tsconfig.json': JSON.stringify(config),
    });
    run(folder, 'git', 'init', '--quiet');
    run(folder, 'git', 'apply', 'recipes.diff');
    assert.ok(recipes.length > 0 && existsSync(join(folder, 'src/features/about/index.ts')));
    run(folder, tool('tsc'));
  });

  it('are caught when they are wrong', async (test) => {
    for (const sample of FAULTY) assert.match((await check(test, sample)).join('\n'), sample.complaint, sample.text);
  });

  it('never take the package from a public registry', () => {
    const fromRegistry =
      /\b(npm (i|install|add)|yarn add|pnpm add) (-\S+ )*spider-solitaire-element(?!-)|unpkg|jsdelivr|esm\.sh/;
    for (const { path, markdown } of PAGES) assert.doesNotMatch(markdown, fromRegistry, path);
  });
});
