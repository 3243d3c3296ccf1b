import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../build/project.js';
import { refuse } from './measure.js';

const SCRIPT = 'dist/spider-solitaire.js';
const CACHE = join(ROOT, '.cache/bench');

export const thisScript = (): string => readFileSync(join(ROOT, SCRIPT), 'utf8');

function commitOf(ref: string): string {
  try {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
    return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  } catch {
    return refuse(`--against: expected a commit of this repository or a built script, not "${ref}"`);
  }
}

/** Builds a commit with the dependencies that it locked. Only the script is kept, as the rest is large. */
function buildCommit(commit: string, scriptFile: string): void {
  console.log(`Building ${commit.slice(0, 7)}, which later runs will use again...`);
  const folder = join(CACHE, commit);
  mkdirSync(folder, { recursive: true });
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
    execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { cwd: folder, stdio: 'inherit' });
    execSync('npm run --silent build', { cwd: folder, stdio: 'inherit' });
    copyFileSync(join(folder, SCRIPT), scriptFile);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives the script to compare with: that of a commit, or a `.js` file that is already built. */
export function otherScript(against: string): string {
  const file = resolve(process.env.INIT_CWD ?? '', against);
  if (against.endsWith('.js') && existsSync(file)) return readFileSync(file, 'utf8');
  const commit = commitOf(against);
  const cached = join(CACHE, `${commit}.js`);
  if (!existsSync(cached)) buildCommit(commit, cached);
  return readFileSync(cached, 'utf8');
}
