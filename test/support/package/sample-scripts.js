import { FROZEN_NAMES, readJson } from '../../../build/manifest/public-names.js';
import { scratchFolder, tryRun, typeErrors, writeFiles } from './tools.js';

export const SCRIPT_LANGUAGES = ['js', 'jsx', 'ts', 'tsx', 'vue'];

const HELPERS = `
  export declare const game: import('spider-solitaire-element').SpiderSolitaire;
  type Alike<A, B> = [A, B] extends [B, A] ? true : false;
  export type Same<A, B> = Alike<A, B> extends true ? Alike<keyof A, keyof B> : false;`;

const names = readJson(FROZEN_NAMES);
const entryThatExports = (name) => ['.', './engine', './solver'].find((at) => names[`types of ${at}`].includes(name));

/** A shape that the manual writes out must be the one that the package exports under that name. */
function shapeChecks(text) {
  return [...text.matchAll(/^(?:export )?(?:interface|type) (\w+)/gm)].flatMap(([, name]) => {
    const entry = entryThatExports(name)?.replace('.', 'spider-solitaire-element');
    const same = `import('./helpers.js').Same<${name}, import('${entry}').${name}>`;
    return entry ? `'${name}' satisfies (${same} extends true ? string : 'as exported');` : [];
  });
}

/** Additions go at the end, so that an error's line is the sample's own. */
function asModule({ language, text }) {
  if (language === 'vue') return text;
  const needsGame = !/^(const|let|var) game\b/m.test(text);
  return [text, needsGame ? "import { game } from './helpers.js';" : '', ...shapeChecks(text)].join('\n');
}

const inlineScripts = (html) =>
  [...html.matchAll(/<script\b([^>]*)>([^]*?)<\/script>/gi)]
    .filter(([, attributes]) => !/type=["']?(importmap|application\/)/.test(attributes))
    .map(([, , text]) => text);

/** Type-checks all the samples together, as that is slow to start. Gives a list of errors for each. */
export function typeCheck(samples) {
  const folder = scratchFolder();
  const files = { 'helpers.ts': HELPERS };
  samples.forEach((sample, at) => {
    const { language, text } = sample;
    if (SCRIPT_LANGUAGES.includes(language)) files[`sample${at}.${language}`] = asModule(sample);
    if (language === 'html') inlineScripts(text).forEach((script, nth) => (files[`sample${at}.${nth}.js`] = script));
  });
  writeFiles(folder, files);

  const options = { module: 'ESNext', moduleResolution: 'bundler', types: ['node'], allowJs: true, checkJs: true };
  const scripts = Object.keys(files).filter((name) => /\.jsx?$/.test(name));
  const strict = typeErrors(folder, Object.keys(files), options);
  // Plain JavaScript may skip null checks and annotations, but only strict checking narrows by `ok`.
  const placeOf = (error) => error.split(':')[0];
  const isScript = (error) => scripts.includes(error.split('(')[0]);
  const loose = strict.some(isScript) ? typeErrors(folder, scripts, { ...options, strict: false }).map(placeOf) : [];
  const errors = strict.filter((error) => !isScript(error) || loose.includes(placeOf(error)));

  const stray = errors.filter((error) => !/^sample\d+\./.test(error));
  return samples.map((_, at) => [...stray, ...errors.filter((error) => error.startsWith(`sample${at}.`))]);
}

function runsInNode({ language, text }) {
  const imports = [...text.matchAll(/^(?:import(?! type)|\}).*?'(.+)';/gm)].map(([, specifier]) => specifier);
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\/|'.*?'/g, '');
  return (
    ['js', 'ts'].includes(language) &&
    imports.length > 0 &&
    imports.every((specifier) => /^(node:|spider-solitaire-element\/(engine|solver|deals|puzzles)$)/.test(specifier)) &&
    !/\b(game|document|window)\b/.test(code)
  );
}

/** Runs a sample that needs no page, with each `expression; // => value` as an assertion. Gives its problems. */
export function runInNode(sample) {
  const { language, text } = sample;
  const checked = text.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, '$1assertSample.deepEqual($2, $3);');
  if (!runsInNode(sample)) return checked === text ? [] : ['It claims a value with "// =>", but is not run in Node.'];
  const folder = scratchFolder();
  writeFiles(folder, { [`sample.${language}`]: `${checked}\nimport assertSample from 'node:assert/strict';` });
  const { ok, output } = tryRun(folder, process.execPath, '--import', 'tsx', `sample.${language}`);
  return ok ? [] : [output];
}
