import { execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ROOT, VERSION } from '../../build/project.js';
import { adminFiles } from '../../server/admin-files.js';
import { read } from '../files.js';

/** Each file that goes in as it is, with its place in the project. The admin page has Lit in it. */
const COPIES = {
  'README.md': 'server/README.md',
  LICENSE: 'LICENSE',
  'LICENSE-lit.txt': 'node_modules/lit/LICENSE',
  'CHANGELOG.md': 'CHANGELOG.md',
};

const readyMadeAdminPage: Plugin = {
  name: 'ready-made-admin-page',
  setup: ({ onLoad }) =>
    onLoad({ filter: /admin-files\.ts$/ }, async () => ({
      contents: `export const adminFiles = async () => (${JSON.stringify(await adminFiles())});`,
    })),
};

function manifest(): object {
  const { private: _, ...own } = JSON.parse(String(read('server/package.json')));
  return {
    ...own,
    version: VERSION,
    engines: JSON.parse(String(read('package.json'))).engines,
    bin: { 'spider-leaderboard': 'main.js' },
    exports: { '.': { types: './server.d.ts', default: './server.js' } },
  };
}

const types = (): string => `${read('server/options.ts')}
/** Opens the database, brings its schema up to date and listens. Rejects with a message that names the cause. */
export function startLeaderboard(options?: LeaderboardOptions): Promise<Leaderboard>;
`;

/** The leaderboard's server as an npm tarball of plain JavaScript, with the game's rules and the admin page in it. */
export async function serverPackage(): Promise<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), 'spider-leaderboard-'));
  try {
    await build({
      absWorkingDir: ROOT,
      entryPoints: ['server/main.ts', 'server/server.ts', 'server/database/file-thread.js'],
      entryNames: '[name]',
      outdir: folder,
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
      plugins: [readyMadeAdminPage],
    });
    for (const [name, path] of Object.entries(COPIES)) copyFileSync(join(ROOT, path), join(folder, name));
    writeFileSync(join(folder, 'server.d.ts'), types());
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest(), null, 2));
    execSync('npm pack', { cwd: folder, stdio: 'pipe' });
    return readFileSync(join(folder, `spider-leaderboard-${VERSION}.tgz`));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
