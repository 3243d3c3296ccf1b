import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, LOOPBACK } from './free-port.js';

const run = promisify(execFile);

/** Debian keeps the programs off the PATH, in a folder for each version. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

export interface Postgres {
  url: string;
  folder: string;
  start(): Promise<void>;
  /** Ends it as a crash would, with no checkpoint. */
  crash(): Promise<void>;
  remove(): Promise<void>;
}

function program(name: string): string {
  const version = existsSync(DEBIAN_FOLDER) && readdirSync(DEBIAN_FOLDER).sort().at(-1);
  return version ? join(DEBIAN_FOLDER, version, 'bin', name) : name;
}

/** A new PostgreSQL server in a temporary folder and on loopback, with its default settings but for these. */
export async function startPostgres(...settings: string[]): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'spider-postgres-'));
  const asUser = { cwd: folder, ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (asUser.uid) chownSync(folder, NOBODY, NOBODY);
  const cluster = ['-D', folder, '-U', 'spider', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run(program('initdb'), cluster, asUser).catch((cause: Error) => {
    throw new Error(`This needs PostgreSQL, as from "apt-get install postgresql": ${cause.message}`, { cause });
  });
  const port = await freePort();
  let server: ChildProcess | undefined;

  function start(): Promise<void> {
    const options = ['-D', folder, '-h', LOOPBACK, '-p', String(port), '-k', '', ...settings];
    const started = (server = spawn(program('postgres'), options, { ...asUser, stdio: ['ignore', 'ignore', 'pipe'] }));
    return new Promise((resolve, reject) => {
      let log = '';
      started.stderr.on('data', (text) => (log += text).includes('ready to accept connections') && resolve());
      started.on('exit', () => reject(new Error(`PostgreSQL ended: ${log}`)));
    });
  }

  async function crash(): Promise<void> {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  process.on('exit', () => server?.kill('SIGQUIT'));
  await start();
  const remove = (): Promise<void> => crash().then(() => rmSync(folder, { recursive: true, force: true }));
  return { url: `postgres://spider@${LOOPBACK}:${port}/postgres`, folder, start, crash, remove };
}
