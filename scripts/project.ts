import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_INPUTS = ['src', 'scripts', 'vite.config.ts', 'package-lock.json'];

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
  const builtAt = statSync(join(ROOT, 'dist/spider-solitaire.js'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = BUILD_INPUTS.flatMap((input) => filesUnder(join(ROOT, input)));
  return inputs.every((file) => statSync(file).mtimeMs <= builtAt) || build();
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
