import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { build, type Rolldown } from 'vite';
import { LANGUAGES, packageConfig, scriptConfig } from '../vite.config.js';

const BUDGET_BYTES = 48_000;
const dist = join(import.meta.dirname, '../dist');

/** Terser runs last and alone, because it makes the smaller file and can keep it to ASCII. */
async function buildScript(entry: string, fileName: string): Promise<string> {
  const config = scriptConfig(entry, fileName, dist);
  const [{ output }] = (await build({
    ...config,
    configFile: false,
    build: { ...config.build, write: false },
  })) as Rolldown.RolldownOutput[];
  const { code = '' } = await minify(output[0].code, {
    ecma: 2020,
    compress: { passes: 3, unsafe_arrows: true, pure_getters: true },
    format: { ascii_only: true, comments: false },
  });
  // Terser leaves tagged templates as they are, and a regular expression or string there reads the escape the same.
  const ascii = code.replace(/[^\0-\x7f]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const text = fileName.includes('/')
    ? ascii
    : `/*! spider-solitaire-element, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */\n${ascii}`;
  const path = join(dist, fileName);
  mkdirSync(dirname(path), { recursive: true });
  // Renamed into place, so that a page being served never gets half a file.
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
  return text;
}

const script = await buildScript('src/elements/define.ts', 'spider-solitaire.js');
for (const language of LANGUAGES) await buildScript(`src/locales/${language}.ts`, `locales/${language}.js`);
await build({ ...packageConfig(join(dist, 'lib')), configFile: false });

const bytes = gzipSync(script).length;
console.log(`dist/spider-solitaire.js: ${bytes} bytes gzipped, of a budget of ${BUDGET_BYTES}`);
if (bytes > BUDGET_BYTES) {
  console.error('The script is over its size budget.');
  process.exitCode = 1;
}
