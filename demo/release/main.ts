// Writes the two files that a site owner needs: the download, and the WordPress plugin.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { buildIfStale, messageOf, ROOT, VERSION } from '../../build/project.js';
import { downloadFiles, inFolder, pluginFiles } from './files.js';

const ZIPS = { 'spider-solitaire.zip': downloadFiles, 'spider-solitaire-wordpress.zip': pluginFiles };

try {
  const { values } = parseArgs({
    options: { out: { type: 'string', default: join(ROOT, 'release') }, 'no-build': { type: 'boolean' } },
  });
  if (!values['no-build'] && !buildIfStale()) throw new Error('the build of the game failed');
  mkdirSync(values.out, { recursive: true });
  for (const [name, files] of Object.entries(ZIPS)) {
    const zip = zipSync(inFolder('spider-solitaire', await files()));
    const file = resolve(values.out, name);
    writeFileSync(file, zip);
    console.log(`${relative(ROOT, file)}: version ${VERSION}, ${Math.round(zip.length / 1000)} kB`);
  }
} catch (error) {
  console.error(`The release could not be made: ${messageOf(error)}`);
  process.exit(1);
}
