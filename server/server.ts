import { once } from 'node:events';
import { createServer, STATUS_CODES, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.js';
import { openDatabase } from './database/open.js';
import { messageOf } from './errors.js';
import type { Leaderboard, LeaderboardOptions, Settings } from './options.js';
import { readSettings } from './settings.js';
import { openStore } from './store/index.js';

const TIMEOUTS = { requestTimeout: 30_000, headersTimeout: 10_000, connectionsCheckingInterval: 1000 };
const CLOSING_GRACE_MS = 4000;
const IDLE_SWEEP_MS = 20;

const BROKEN_REQUESTS: Record<string, [status: number, message: string]> = {
  HPE_INVALID_EOF_STATE: [400, 'request: cut short'],
  HPE_HEADER_OVERFLOW: [431, 'request: the address and headers are too long'],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'request: took too long to arrive'],
};

/** Node would answer these with no body, and every error of the protocol is `{ error }`. */
function answerBrokenRequest({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const [status, error] = BROKEN_REQUESTS[code] ?? [400, 'request: not valid HTTP'];
  const body = JSON.stringify({ error });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = inUse ? 'the port is in use' : messageOf(error);
    throw new Error(`cannot listen on ${host} port ${port}: ${reason}`, { cause: error });
  }
  const bound = server.address() as AddressInfo;
  // "Every interface" is not an address that a browser can open.
  const reachable = ['0.0.0.0', '::'].includes(bound.address) ? 'localhost' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${bound.port}/scores`;
}

async function stop(server: Server): Promise<void> {
  // A kept-alive connection turns idle only once its answer is sent.
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Opens the database, brings its schema up to date and listens. Rejects with a message that names the cause. */
export async function startLeaderboard(options: LeaderboardOptions = {}): Promise<Leaderboard> {
  const settings = readSettings(options);
  const store = await openStore(await openDatabase(settings.db, settings.token));
  const listener = getRequestListener(createApp(store, settings).fetch, { overrideGlobalObjects: false });
  const server = createServer(TIMEOUTS, listener).on('clientError', answerBrokenRequest);
  try {
    const url = await listen(server, settings);
    let closing: Promise<void> | undefined;
    return { url, close: () => (closing ??= stop(server).then(() => store.close())) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
