import { build } from 'vite';
import { buildIfStale, messageOf } from '../build/project.js';
import config from './vite.config.js';

try {
  if (!buildIfStale()) throw new Error('the build of the game failed');
  await build({ ...config, configFile: false, logLevel: 'warn' });
  console.log('The demo site is in site/. Any static host can serve it, under any path.');
} catch (error) {
  console.error(`The demo site could not be built: ${messageOf(error)}`);
  process.exit(1);
}
