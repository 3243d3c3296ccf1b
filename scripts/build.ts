import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import packageConfig, { ENTRIES, LANGUAGES } from '../vite.config.js';
import { gameScript, localeScript } from './build-script.js';
import { declarations } from './build-types.js';
import { filesUnder, ROOT } from './project.js';

const DIST = join(ROOT, 'dist');
const written = new Set<string>();

/** Renamed into place, so that a page being served never gets half a file. */
function writeToDist(name: string, text: string): void {
  const path = join(DIST, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
  written.add(path);
}

async function packageModules(): Promise<Rolldown.OutputChunk[]> {
  const config = { ...packageConfig, configFile: false as const, build: { ...packageConfig.build, write: false } };
  const [{ output }] = (await build(config)) as Rolldown.RolldownOutput[];
  return output.filter((file) => file.type === 'chunk');
}

const script = await gameScript();
for (const language of LANGUAGES) writeToDist(`locales/${language}.js`, await localeScript(language));
for (const { fileName, code } of await packageModules()) writeToDist(`lib/${fileName}`, code);
for (const [name, text] of declarations(ENTRIES)) writeToDist(`lib/${name}`, text);
// Last, as its date is taken for that of the whole build.
writeToDist('spider-solitaire.js', script);

// All of dist/ is packed, so nothing of an earlier build may stay.
for (const path of filesUnder(DIST)) if (/\.[jt]s$/.test(path) && !written.has(path)) rmSync(path, { force: true });

console.log(`dist/spider-solitaire.js: ${gzipSync(script).length} bytes gzipped`);
