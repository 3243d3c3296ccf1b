// Writes the files that a site owner needs: the download, the WordPress plugin and the leaderboard's server.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { buildIfStale, messageOf, ROOT, VERSION } from '../../build/project.js';
import { inFolder, type Files } from '../files.js';
import { downloadFiles, pluginFiles } from './files.js';
import { serverPackage } from './server-package.js';

const zipOf = (files: Files): Uint8Array => zipSync(inFolder('spider-solitaire', files));

const RELEASE = {
  'spider-solitaire.zip': async () => zipOf(await downloadFiles()),
  'spider-solitaire-wordpress.zip': async () => zipOf(await pluginFiles()),
  'spider-leaderboard.tgz': serverPackage,
};

try {
  const { values } = parseArgs({
    options: { out: { type: 'string', default: join(ROOT, 'release') }, 'no-build': { type: 'boolean' } },
  });
  if (!values['no-build'] && !buildIfStale()) throw new Error('the build of the game failed');
  mkdirSync(values.out, { recursive: true });
  for (const [name, make] of Object.entries(RELEASE)) {
    const bytes = await make();
    const file = resolve(values.out, name);
    writeFileSync(file, bytes);
    console.log(`${relative(ROOT, file)}: version ${VERSION}, ${Math.round(bytes.length / 1000)} kB`);
  }
} catch (error) {
  console.error(`The release could not be made: ${messageOf(error)}`);
  process.exit(1);
}
