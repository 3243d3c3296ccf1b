import { createHash } from 'node:crypto';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT } from '../build/project.js';

/** Changes with any code or constant that this module runs, but not with its comments or layout. */
export function hashOfCode(module: URL): string {
  const options = { bundle: true, minifyWhitespace: true, write: false, format: 'esm', packages: 'external' } as const;
  const [{ text }] = buildSync({ ...options, entryPoints: [fileURLToPath(module)] }).outputFiles;
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** Where a script keeps the work of the module `maker`. The name holds a hash of its code, so stale work is never found. */
export function cacheFile(fileName: string, maker: URL): string {
  const { name, ext } = parse(fileName);
  return join(ROOT, '.cache', `${name}-${hashOfCode(maker)}${ext}`);
}
