import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createServer, type ViteDevServer } from 'vite';
import { startLeaderboard } from '../server/server.js';
import { settingsFromEnvironment } from '../server/settings.js';
import { freePort, LOOPBACK } from '../build/launch/free-port.js';
import { buildIfStale, messageOf, ROOT } from '../build/project.js';

const DEMO_PORT = 5173;

async function startDemo(port: number, scores: string): Promise<ViteDevServer> {
  process.env.SITE_LEADERBOARD = '/scores';
  const demo = await createServer({
    configFile: join(ROOT, 'demo/vite.config.ts'),
    logLevel: 'warn',
    // Vite tries the next port when this one is taken.
    server: { host: LOOPBACK, port, proxy: { '^/(scores|admin)([/?]|$)': new URL(scores).origin } },
  });
  return demo.listen();
}

async function start(): Promise<void> {
  // PORT is the demo's here. The pages reach the leaderboard through the proxy, so any port will do for it.
  const settings = settingsFromEnvironment({ ...process.env, PORT: process.env.PORT || String(DEMO_PORT) });
  if (!buildIfStale()) throw new Error('the build failed');
  const leaderboard = await startLeaderboard({ ...settings, host: LOOPBACK, port: 0 });
  const demo = await startDemo(await freePort(settings.port), leaderboard.url);

  let stopping: Promise<unknown> | undefined;
  const stop = (): unknown => (stopping ??= Promise.all([demo.close(), leaderboard.close()]));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

  const address = `http://${LOOPBACK}:${(demo.httpServer?.address() as AddressInfo).port}/`;
  console.log(`\nSpider Solitaire is at ${address}\nIts leaderboard is at ${address}scores\nPress Ctrl+C to stop.`);
}

try {
  await start();
} catch (error) {
  console.error(`The demo could not start: ${messageOf(error)}`);
  process.exit(1);
}
