import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from '../build/project.js';

const PAGE = join(ROOT, 'server/admin-page');

/** The text of each of the admin page's files, by its name. The package has these ready made, in place of this module. */
export async function adminFiles(): Promise<Record<string, string>> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [join(PAGE, 'main.ts')],
    outdir: PAGE,
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
  return {
    ...Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    'index.html': await readFile(join(PAGE, 'index.html'), 'utf8'),
    'spider-solitaire.js': await readFile(join(ROOT, 'dist/spider-solitaire.js'), 'utf8'),
  };
}
