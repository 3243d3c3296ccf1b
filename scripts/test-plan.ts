// Which test files run where, and in what order.
import { basename, join, relative, resolve, sep } from 'node:path';
import type { BrowserName } from './find-browser.js';
import { filesUnder, ROOT } from './project.js';

/** The files about what differs between browsers. Firefox and WebKit run these, and Chromium runs every file. */
const CROSS_BROWSER = /^test\/browser\/(harness|input-.*|accessibility-focus|fit|hosts-.*|whole-game.*)\.test\.js$/;

/** These start first, in this order, so that no core is left alone with a long file at the end. */
const SLOWEST = ['whole-game', 'accessibility-axe', 'hosts-removal', 'hosts-looks', 'hosts-interruptions'];

const FOLDERS = {
  node: ['test/node'],
  package: ['test/package'],
  browser: ['test/browser', 'test/components'],
};

type Kind = keyof typeof FOLDERS;

const fromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, '/');

function rankOf(file: string): number {
  const rank = SLOWEST.indexOf(basename(file, '.test.js'));
  return rank < 0 ? SLOWEST.length : rank;
}

/** The test files that these paths, or parts of paths, name. With none given, every test file. */
export function findFiles(filters: string[]): string[] {
  const all = Object.values(FOLDERS)
    .flat()
    .flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith('.test.js'))
    .map(fromRoot);
  const chosen = filters.flatMap((filter) => {
    const asPath = fromRoot(resolve(process.env.INIT_CWD ?? '', filter));
    const matches = all.filter((file) => file.startsWith(asPath) || file.includes(filter));
    if (!matches.length) throw new Error(`No test file matches "${filter}".`);
    return matches;
  });
  return (filters.length ? [...new Set(chosen)] : all).sort((a, b) => rankOf(a) - rankOf(b));
}

export const filesOfKind = (files: string[], kind: Kind): string[] =>
  files.filter((file) => FOLDERS[kind].some((folder) => file.startsWith(`${folder}/`)));

export const isUsualIn = (browser: BrowserName, file: string): boolean =>
  browser === 'chromium' || CROSS_BROWSER.test(file);
