import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../../build/project.js';

export { ROOT };

/** Inside the project, where its dependencies resolve and so does its own name, through `exports`. */
const CACHE = join(ROOT, '.cache');

const scratchFolders = [];
process.on('exit', () => {
  // A program that is just ending may still write there.
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that is removed when the test file ends. */
export function scratchFolder(parent = CACHE) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'spider-test-'));
  scratchFolders.push(folder);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Left by `npm test` and the test runner, these would make a child act as part of this project or this run. */
const OURS = /^(NODE_TEST_CONTEXT|INIT_CWD|npm_(package_|lifecycle_|config_(local_prefix|loglevel)))/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

export function tryRun(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8', timeout: 600_000 });
  return { ok: status === 0, stdout, output: `${stdout ?? ''}${stderr ?? ''}${error ?? ''}` };
}

/** Gives what the program printed, and fails the test with it if the program fails. */
export function run(cwd, program, ...args) {
  const { ok, stdout, output } = tryRun(cwd, program, ...args);
  assert.ok(ok, `${program} ${args.join(' ')} failed:\n${output}`);
  return stdout;
}

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

const HOST_OPTIONS = {
  target: 'ES2022',
  module: 'NodeNext',
  moduleDetection: 'force',
  lib: ['ES2023', 'DOM', 'DOM.Iterable'],
  types: [],
  jsx: 'react-jsx',
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Type-checks files as a host project would, Vue's included, and gives the errors: a text each. */
export function typeErrors(folder, files, options = {}) {
  const config = {
    compilerOptions: { ...HOST_OPTIONS, ...options },
    vueCompilerOptions: { strictTemplates: true },
    files,
  };
  writeFiles(folder, { 'tsconfig.json': JSON.stringify(config) });
  const checker = files.some((file) => file.endsWith('.vue')) ? 'vue-tsc' : 'tsc';
  // With room for its many new objects, the checker takes a third less time.
  const room = ['--min-semi-space-size=64', '--max-semi-space-size=64'];
  const { ok, output } = tryRun(folder, process.execPath, ...room, tool(checker), '--pretty', 'false');
  return ok ? [] : output.trim().split(/\n(?=\S)/);
}
