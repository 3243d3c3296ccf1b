import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { filesUnder, ROOT } from '../build/project.js';

/** The contents of each file, by its path in a site or a zip. */
export type Files = Record<string, Uint8Array>;

export const read = (path: string): Buffer => readFileSync(join(ROOT, path));

export const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));

/** The files below a folder of the project whose paths from there match. */
export function matching(folder: string, pattern: RegExp): Files {
  const paths = filesUnder(join(ROOT, folder)).map((file) => relative(join(ROOT, folder), file).replaceAll(sep, '/'));
  return Object.fromEntries(paths.filter((path) => pattern.test(path)).map((path) => [path, read(join(folder, path))]));
}

export async function built(config: InlineConfig): Promise<Files> {
  const options = { ...config, configFile: false, logLevel: 'warn', build: { ...config.build, write: false } } as const;
  const { output } = (await build(options)) as Rolldown.RolldownOutput;
  return Object.fromEntries(
    output.map((file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)]),
  );
}

/** The built game: its scripts, the lazy build and the languages. */
export const gameFiles = (): Files => matching('dist', /^((lazy|locales)\/)?[\w-]+\.(js|json)$/);

/** The examples, with this leaderboard in place of the one that they name, or with none. */
export function exampleFiles(leaderboard?: string): Files {
  const point = (html: Uint8Array): Buffer =>
    Buffer.from(
      String(html).replace(/(\s+leaderboard=")\/scores\?([^"]*")/g, (_, start: string, query: string) =>
        leaderboard ? `${start}${leaderboard}${leaderboard.includes('?') ? '&' : '?'}${query}` : '',
      ),
    );
  const files = Object.entries(matching('demo/examples', /\.(html|js|svg)$/));
  return Object.fromEntries(
    files.map(([path, bytes]) => [`examples/${path}`, path.endsWith('.html') ? point(bytes) : bytes]),
  );
}
