// Which test files run where, and in what order.
import { basename, join, relative, resolve, sep } from 'node:path';
import type { BrowserName } from '../../build/launch/find-browser.js';
import { filesUnder, ROOT } from '../../build/project.js';

export interface RunOptions {
  /** How many files run at a time. */
  lanes: number;
  grep?: string;
  verbose?: boolean;
}

/**
 * The browser test files whose subject differs between browsers, by the start of their names. Firefox and WebKit run
 * these, and Chromium runs every file.
 */
const CROSS_BROWSER = [
  ...['harness', 'input-', 'accessibility-focus', 'saving-', 'frozen'],
  ...['fit', 'languages-fit', 'first-paint', 'hosts-', 'solver-policy', 'review', 'whole-game', 'puzzle'],
];

/** A plain `npm test` leaves these to `--slow` and CI, by the start of their paths. */
const SLOW = [
  // These start programs, compile or bundle.
  'test/package/',
  ...['start', 'manifest', 'import-rules', 'public-names', 'entry-points', 'oldest-browsers'].map(
    (name) => `test/node/${name}`,
  ),
  // These play for very long, or test the tests' own tools.
  ...['browser/long-session', 'node/storage-tabs-model', 'browser/harness', 'node/test-runner'].map(
    (at) => `test/${at}`,
  ),
  // The tests of the leaderboard's client still talk to this reference server.
  ...[
    'program',
    'database',
    'http',
    'input',
    'scores',
    'contests',
    'identity',
    'admin',
    'copies',
    'frozen',
    'postgres',
  ].map((name) => `test/node/leaderboard-${name}`),
  // This compares pictures of every view in every build.
  'test/browser/builds',
  // Loading and placement stand for the host pages in the quick run.
  ...['double-clicks', 'extensions', 'frames', 'interruptions', 'keys', 'libraries', 'looks', 'readers', 'removal'].map(
    (name) => `test/browser/hosts-${name}`,
  ),
];

/** These start first, in this order, so that no core is left alone with a long file at the end. */
const LONGEST = [
  ...['whole-game', 'long-session', 'accessibility-axe', 'hosts-looks', 'solver-player', 'hosts-removal'],
  ...['wordpress', 'lazy', 'installed', 'site', 'doc-samples', 'frameworks', 'hints', 'leaderboard-postgres'],
];

const FOLDERS = ['test/node', 'test/package', 'test/browser', 'test/components'];

export const fromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, '/');

function rankOf(file: string): number {
  const rank = LONGEST.indexOf(basename(file, '.test.js'));
  return rank < 0 ? LONGEST.length : rank;
}

/** The test files that these paths, or parts of paths, name. With none given, every test file. */
export function findFiles(filters: string[]): string[] {
  const all = FOLDERS.flatMap((folder) => filesUnder(join(ROOT, folder)))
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

export const isForBrowser = (file: string): boolean => /^test\/(browser|components)\//.test(file);

export const isSlow = (file: string): boolean => SLOW.some((start) => file.startsWith(start));

export const isUsualIn = (browser: BrowserName, file: string): boolean =>
  browser === 'chromium' || CROSS_BROWSER.some((start) => file.startsWith(`test/browser/${start}`));
