#!/usr/bin/env node
import { messageOf } from './errors.js';
import { startLeaderboard } from './server.js';
import { settingsFromEnvironment, VARIABLE_NAMES } from './settings.js';

try {
  if (process.argv.length > 2)
    throw new Error(`it takes no arguments, only these variables: ${VARIABLE_NAMES.join(', ')}`);
  const settings = settingsFromEnvironment(process.env);
  const { url, close } = await startLeaderboard(settings);
  // The socket of a database that went silent would keep the process alive for a while after `close`.
  const stop = (): Promise<void> => close().then(() => process.exit());
  // Not `once`: under npm, one Ctrl+C arrives more than once, and the second must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  const admin = settings.adminToken ? `\nIts admin page is at ${new URL('/admin', url)}` : '';
  console.log(`Leaderboard at ${url}${admin}`);
} catch (error) {
  console.error(`The leaderboard could not start: ${messageOf(error)}`);
  process.exit(1);
}
