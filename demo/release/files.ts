import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { partials } from '../plugins.js';
import siteConfig from '../vite.config.js';
import { filesUnder, ROOT, VERSION } from '../../build/project.js';

/** The contents of each file, by its path in a zip. */
export type Files = Record<string, Uint8Array>;

const read = (path: string): Buffer => readFileSync(join(ROOT, path));

export const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));

/** The files below a folder of the project whose paths from there match. */
function matching(folder: string, pattern: RegExp): Files {
  const paths = filesUnder(join(ROOT, folder)).map((file) => relative(join(ROOT, folder), file).replaceAll(sep, '/'));
  return Object.fromEntries(paths.filter((path) => pattern.test(path)).map((path) => [path, read(join(folder, path))]));
}

/** The version is written only in package.json, and other files say `%VERSION%`. */
const withVersion = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [
      path,
      Buffer.from(new TextDecoder().decode(bytes).replaceAll('%VERSION%', VERSION)),
    ]),
  );

async function built(config: InlineConfig): Promise<Files> {
  const options = { ...config, configFile: false, logLevel: 'warn', build: { ...config.build, write: false } } as const;
  const { output } = (await build(options)) as Rolldown.RolldownOutput;
  return Object.fromEntries(
    output.map((file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)]),
  );
}

/** The bundles have Lit in them, whose licence asks to go wherever they do. */
const licences = (): Files => ({ 'LICENSE.txt': read('LICENSE'), 'LICENSE-lit.txt': read('node_modules/lit/LICENSE') });

/** The frame's page never has the leaderboard of the site that it was built beside. */
const playPage = (): Promise<Files> =>
  built({
    ...siteConfig,
    envPrefix: 'NONE_',
    plugins: [partials()],
    build: { ...siteConfig.build, rolldownOptions: { input: join(ROOT, 'demo/play.html') } },
  });

const blockEditor = (): Promise<Files> =>
  built({
    root: ROOT,
    publicDir: false,
    build: {
      target: 'es2022',
      // WordPress's convention is that a plugin's own code can be read.
      minify: false,
      rolldownOptions: {
        input: join(ROOT, 'wordpress/editor.ts'),
        output: { format: 'iife', entryFileNames: 'editor.js' },
      },
    },
  });

// Source maps are left out of both, as they would pass the 2 MB that many hosts allow for an upload.

export const downloadFiles = async (): Promise<Files> => ({
  ...withVersion({ 'index.html': read('demo/release/index.html') }),
  'CHANGELOG.md': read('CHANGELOG.md'),
  ...matching('dist', /^((lazy|locales)\/)?[\w-]+\.(js|json)$/),
  ...(await playPage()),
  ...inFolder('docs', matching('docs', /\.md$/)),
  ...licences(),
});

export const pluginFiles = async (): Promise<Files> => ({
  ...withVersion(matching('wordpress', /\.(php|json|txt)$/)),
  'CHANGELOG.md': read('CHANGELOG.md'),
  ...(await blockEditor()),
  ...inFolder('game', matching('dist', /^(locales\/)?[\w-]+\.js$/)),
  ...licences(),
});
