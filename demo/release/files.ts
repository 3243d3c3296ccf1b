import { join } from 'node:path';
import { ROOT, VERSION } from '../../build/project.js';
import { built, exampleFiles, gameFiles, inFolder, matching, read, type Files } from '../files.js';
import { framePages } from '../frames/build.js';
import { forDownload } from './manual.js';

/** The version is written only in package.json, and other files say `%VERSION%`. */
const withVersion = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [
      path,
      Buffer.from(new TextDecoder().decode(bytes).replaceAll('%VERSION%', VERSION)),
    ]),
  );

/** The bundles have Lit in them, whose licence asks to go wherever they do. */
const licences = (): Files => ({ 'LICENSE.txt': read('LICENSE'), 'LICENSE-lit.txt': read('node_modules/lit/LICENSE') });

const pluginScript = (name: string): Promise<Files> =>
  built({
    root: ROOT,
    publicDir: false,
    build: {
      target: 'es2022',
      // WordPress's convention is that a plugin's own code can be read.
      minify: false,
      rolldownOptions: {
        input: join(ROOT, `wordpress/${name}.ts`),
        output: { format: 'iife', entryFileNames: `${name}.js` },
      },
    },
  });

// Source maps are left out of both, as they would pass the 2 MB that many hosts allow for an upload.

export const downloadFiles = async (): Promise<Files> =>
  forDownload({
    ...withVersion({ 'index.html': read('demo/release/index.html') }),
    'CHANGELOG.md': read('CHANGELOG.md'),
    ...gameFiles(),
    ...(await framePages()),
    ...exampleFiles(),
    ...inFolder('docs', matching('docs', /\.md$/)),
    ...licences(),
    'LICENSE-workbox.txt': read('node_modules/workbox-core/LICENSE'),
  });

export const pluginFiles = async (): Promise<Files> => ({
  ...withVersion(matching('wordpress', /\.(php|json|txt)$/)),
  'CHANGELOG.md': read('CHANGELOG.md'),
  ...(await pluginScript('editor')),
  ...(await pluginScript('sign-in')),
  ...inFolder('game', matching('dist', /^(locales\/)?[\w-]+\.js$/)),
  ...licences(),
});
