import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../build/project.js';
import { refuse } from './measure.js';

const SCRIPT = 'spider-solitaire.js';
const CACHE = join(ROOT, '.cache/bench');

export const THIS_BUILD = join(ROOT, 'dist');

export const scriptOf = (dist: string): string => readFileSync(join(dist, SCRIPT), 'utf8');

function commitOf(ref: string): string {
  try {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
    return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  } catch {
    return refuse(`--against: expected a commit of this repository or a build's dist/ folder, not "${ref}"`);
  }
}

/** Builds a commit with the dependencies that it locked. Only its dist/ is kept, as the rest is large. */
function buildCommit(commit: string, dist: string): void {
  console.log(`Building ${commit.slice(0, 7)}, which later runs will use again...`);
  const folder = join(CACHE, commit);
  mkdirSync(folder, { recursive: true });
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
    execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { cwd: folder, stdio: 'inherit' });
    execSync('npm run --silent build', { cwd: folder, stdio: 'inherit' });
    renameSync(join(folder, 'dist'), dist);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives the dist/ folder to compare with: that of a commit, or one that is already built. */
export function otherBuild(against: string): string {
  const folder = resolve(process.env.INIT_CWD ?? '', against);
  if (existsSync(join(folder, SCRIPT))) return folder;
  const commit = commitOf(against);
  const cached = join(CACHE, `${commit}-dist`);
  if (!existsSync(cached)) buildCommit(commit, cached);
  return cached;
}
