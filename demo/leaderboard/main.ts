import { messageOf } from './errors.js';
import { startLeaderboard } from './server.js';
import { settingsFromEnvironment } from './settings.js';

try {
  const { url, close } = await startLeaderboard(settingsFromEnvironment(process.env));
  // Not `once`: under npm, one Ctrl+C arrives more than once, and the second must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, close);
  console.log(`Leaderboard at ${url}`);
} catch (error) {
  console.error(`The leaderboard could not start: ${messageOf(error)}`);
  process.exitCode = 1;
}
