import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, scratchFolder, writeFiles } from './tools.js';

const MADE_BY_TOOLS = new Set(['.git', '.cache', 'dist', 'node_modules', 'site']);

/** The project as it stands, committed or not, with nothing built or installed. */
function freshCheckout() {
  const folder = scratchFolder(tmpdir());
  cpSync(ROOT, folder, { recursive: true, filter: (path) => path === ROOT || !MADE_BY_TOOLS.has(basename(path)) });
  return folder;
}

/** Runs `npm pack` in a fresh checkout, and gives the path of the file. */
export function packedFile() {
  const checkout = freshCheckout();
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'), 'junction');
  run(checkout, 'npm', 'pack');
  const { name, version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  return join(checkout, `${name}-${version}.tgz`);
}

/** Commits a fresh checkout to a repository of its own, and gives its URL. */
export function gitUrl() {
  const checkout = freshCheckout();
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(checkout, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  git('init');
  git('add', '--all');
  git('commit', '--message', 'The project');
  return `git+${pathToFileURL(checkout)}`;
}

/** Installs in an empty folder, away from the project's own dependencies, and gives the folder. */
export function installInEmptyFolder(source) {
  const folder = scratchFolder(tmpdir());
  writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return folder;
}
