import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

const BUILD_INPUTS = ['src', 'build', 'vite.config.ts', 'tsconfig.json', 'tsconfig.build.json', 'package-lock.json'];

/** The build removes this file first and writes it last, so it is there only after a whole build. */
const LAST_BUILT = 'dist/lib/index.d.ts';

/** The file itself, or every file below a folder. */
export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Runs Node, able to import TypeScript, from the project's root. Tells whether it succeeded. */
export function runNode(args: string[], env: Record<string, string> = {}): boolean {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  return status === 0;
}

export function build(): boolean {
  return spawnSync('npm run --silent build', { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;
}

export function buildIfStale(): boolean {
  const builtAt = statSync(join(ROOT, LAST_BUILT), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = BUILD_INPUTS.flatMap((input) => filesUnder(join(ROOT, input)));
  return inputs.every((file) => statSync(file).mtimeMs <= builtAt) || build();
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
