import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { built, gameFiles, type Files } from '../files.js';

const root = import.meta.dirname;

/** Builds play.html, puzzle.html and the service worker. With `leaderboard`, the play page sends its wins there. */
export async function framePages(leaderboard?: string): Promise<Files> {
  const pages = await built({
    root,
    base: './',
    publicDir: false,
    define: { 'import.meta.env.SITE_LEADERBOARD': JSON.stringify(leaderboard ?? '') },
    build: {
      target: 'es2022',
      assetsDir: 'frames',
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: ['play.html', 'puzzle.html'].map((page) => join(root, page)) },
    },
  });
  const offline = Object.entries({ ...pages, ...gameFiles() })
    .filter(([url]) => /^(play\.html|frames\/|lazy\/)/.test(url))
    .map(([url, bytes]) => ({ url, revision: createHash('sha256').update(bytes).digest('hex').slice(0, 16) }));
  const worker = await built({
    root,
    publicDir: false,
    define: { OFFLINE_FILES: JSON.stringify(offline), 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'es2022',
      rolldownOptions: {
        input: join(root, 'play-worker.ts'),
        output: { format: 'iife', entryFileNames: 'play-worker.js' },
      },
    },
  });
  return { ...pages, ...worker };
}
