import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LOOPBACK } from '../../../build/launch/free-port.js';

const running = new Map();

/** Starts the reference server on an empty database, and returns the address of its scores. */
export async function startLeaderboard(options) {
  const server = await import('../../../server/server.js');
  const folder = await mkdtemp(join(tmpdir(), 'spider-scores-'));
  const db = pathToFileURL(join(folder, 'scores.db')).href;
  const { url, close } = await server.startLeaderboard({ port: 0, ...options, host: LOOPBACK, db });
  const scores = new URL('/scores', url).href;
  running.set(scores, { close, folder });
  return scores;
}

export async function stopLeaderboard(url) {
  const { close, folder } = running.get(url);
  running.delete(url);
  await close();
  await rm(folder, { recursive: true, force: true });
}

export const stopLeaderboards = () => Promise.all([...running.keys()].map(stopLeaderboard));
