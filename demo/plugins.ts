import { readFileSync } from 'node:fs';
import { basename, extname, join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import { filesUnder, ROOT } from '../build/project.js';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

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

/** From each address on the site to the file behind it. */
function verbatimAddresses(): Map<string, string> {
  const under = (folder: string, prefix: string): [string, string][] =>
    filesUnder(join(ROOT, folder))
      .filter((file) => extname(file) in TYPES)
      .map((file) => [prefix + relative(join(ROOT, folder), file).replaceAll(sep, '/'), file]);
  return new Map([
    ['spider-solitaire.js', join(ROOT, 'dist/spider-solitaire.js')],
    ['spider-puzzle.js', join(ROOT, 'dist/spider-puzzle.js')],
    ['spider-standings.js', join(ROOT, 'dist/spider-standings.js')],
    ...under('dist/lazy', 'lazy/'),
    ...under('dist/locales', 'locales/'),
    ...under('demo/examples', 'examples/'),
  ]);
}

/** An example names the leaderboard at /scores. This site may have it elsewhere, and a static copy has none. */
function contentsOf(file: string): string {
  const text = readFileSync(file, 'utf8');
  const address = process.env.SITE_LEADERBOARD;
  if (extname(file) !== '.html') return text;
  return text.replace(/(\s+leaderboard=")\/scores\?([^"]*")/g, (_, start: string, query: string) =>
    address ? `${start}${address}${address.includes('?') ? '&' : '?'}${query}` : '',
  );
}

/** Serves and copies the built game and the examples unbundled: they are what a site owner would have. */
export function verbatimFiles(): Plugin {
  return {
    name: 'verbatim-files',
    configureServer({ middlewares }) {
      middlewares.use(({ url = '/' }, response, next) => {
        const file = verbatimAddresses().get(url.slice(1).split('?')[0]);
        if (!file) return next();
        response.setHeader('content-type', `${TYPES[extname(file)]}; charset=utf-8`);
        response.setHeader('cache-control', 'no-cache');
        response.end(contentsOf(file));
      });
    },
    generateBundle() {
      for (const [fileName, file] of verbatimAddresses()) {
        this.emitFile({ type: 'asset', fileName, source: contentsOf(file) });
      }
    },
  };
}
