import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import packageConfig, { LANGUAGES } from '../vite.config.js';
import { gameScript, localeScript } from './build-script.js';

/** Renamed into place, so that a page being served never gets half a file. */
function writeToDist(name: string, text: string): void {
  const path = join(import.meta.dirname, '../dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

const script = await gameScript();
writeToDist('spider-solitaire.js', script);
for (const language of LANGUAGES) writeToDist(`locales/${language}.js`, await localeScript(language));
await build({ ...packageConfig, configFile: false });

console.log(`dist/spider-solitaire.js: ${gzipSync(script).length} bytes gzipped`);
