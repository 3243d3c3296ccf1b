import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import type { Plugin } from 'vite';
import { ROOT } from '../build/project.js';
import { exampleFiles, gameFiles, type Files } from './files.js';
import { framePages } from './frames/build.js';

/** Replaces `<!-- include header -->` with partials/header.html, and marks its link to the page itself. */
export function partials(): Plugin {
  const read = (name: string, page: string): string =>
    readFileSync(join(ROOT, `demo/partials/${name}.html`), 'utf8').replace(
      `<a href="${page}"`,
      '$& aria-current="page"',
    );
  return {
    name: 'partials',
    transformIndexHtml: {
      order: 'pre',
      handler: (html, { filename }) =>
        html.replace(/<!-- include (\w+) -->/g, (_, name: string) => read(name, basename(filename))),
    },
  };
}

/** The built game, the frame pages and the examples, which are just what a site owner would have. */
async function siteFiles(): Promise<Files> {
  const leaderboard = process.env.SITE_LEADERBOARD;
  return { ...gameFiles(), ...exampleFiles(leaderboard), ...(await framePages(leaderboard)) };
}

/** Serves and copies those files as they are, unbundled. */
export function verbatimFiles(): Plugin {
  return {
    name: 'verbatim-files',
    configureServer({ middlewares, watcher }) {
      let files: Promise<Files> | undefined;
      watcher.add(join(ROOT, 'dist')).on('change', () => (files = undefined));
      middlewares.use(({ url = '/' }, response, next) => {
        const path = url.slice(1).split('?')[0];
        (files ??= siteFiles()).then((all) => {
          if (!Object.hasOwn(all, path)) return next();
          response.writeHead(200, { 'content-type': getMimeType(path), 'cache-control': 'no-cache' }).end(all[path]);
        }, next);
      });
    },
    async generateBundle() {
      for (const [fileName, source] of Object.entries(await siteFiles()))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
