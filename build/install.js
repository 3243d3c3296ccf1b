// Installs the dependencies if any is missing or out of date. It runs before they exist, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Manifest
 * @property {string} [version]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, Manifest>} [packages]
 */

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} path
 * @returns {Manifest}
 */
function readManifest(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const { dependencies, devDependencies } = readManifest('package.json');
const server = readManifest('server/package.json');
const { packages = {} } = readManifest('package-lock.json');

const missing = Object.keys({ ...dependencies, ...devDependencies, ...server.dependencies }).filter((name) => {
  const { version } = readManifest(`node_modules/${name}/package.json`);
  return !version || version !== (packages[`node_modules/${name}`]?.version ?? version);
});

if (missing.length) {
  const verb = existsSync(join(root, 'node_modules')) ? 'install' : 'ci';
  console.log(`Installing dependencies with npm ${verb}...`);
  const { status } = spawnSync(`npm ${verb} --include=dev --ignore-scripts --no-audit --no-fund`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
