import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireProgram } from '../../../build/launch/find-browser.js';
import { freePort, LOOPBACK } from '../../../build/launch/free-port.js';
import { toActionSources } from './w3c-actions.js';

/** Starts a program in a process group of its own, and gives it a `stop` that ends its children too. */
function startProgram(name, args, options) {
  const child = spawn(requireProgram(name), args, { stdio: 'ignore', detached: true, ...options });
  const stop = () => {
    process.off('exit', stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  process.on('exit', stop);
  return Object.assign(child, { stop });
}

/** A screen of its own, so that runs side by side don't share a pointer or focus. */
async function startScreen() {
  const args = ['-displayfd', '1', '-screen', '0', '3840x2400x24', '-nolisten', 'tcp', '-noreset'];
  const xvfb = startProgram('xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  const display = `:${String(number).trim()}`;
  // Without a window manager no window is active, and then nothing in a page matches :focus.
  const manager = startProgram('window-manager', ['-display', display, '-bw', '0']);
  return { display, stop: () => [manager, xvfb].forEach((program) => program.stop()) };
}

async function request(url, method = 'GET', body) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
  return value;
}

async function startSession(address) {
  for (let tries = 0; tries < 300 && !(await request(`${address}/status`).catch(() => false)); tries++) {
    await sleep(100);
  }
  const { sessionId } = await request(`${address}/session`, 'POST', { capabilities: {} });
  return `${address}/session/${sessionId}`;
}

async function startWebKit() {
  // Unless it is handled, a signal ends Node with no exit event, and the programs would outlive it.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const screen = await startScreen();
  const port = await freePort();
  const driver = startProgram('webkit', [`--port=${port}`, `--host=${LOOPBACK}`], {
    env: {
      ...process.env,
      DISPLAY: screen.display,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      // With no GPU, painting directly is far quicker than emulating one.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const session = await startSession(`http://${LOOPBACK}:${port}`);
  const post = (path, body) => request(`${session}/${path}`, 'POST', body);

  return {
    abilities: [],
    open: (url) => post('url', { url }),
    url: () => request(`${session}/url`),
    async close() {
      await request(session, 'DELETE').catch(() => 'already gone');
      driver.stop();
      screen.stop();
    },
    async input(steps) {
      for (const source of toActionSources(steps)) await post('actions', { actions: [source] });
    },
    releaseInput: () => request(`${session}/actions`, 'DELETE'),
    async viewport({ width, height }) {
      const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
      const [sides, toolbar] = await post('execute/sync', { script, args: [] });
      await post('window/rect', { width: width + sides, height: height + toolbar });
    },
    screenshot: () => request(`${session}/screenshot`),
  };
}

/**
 * The runner's own launchers reach WebKit only through Playwright's build of it, or through WebdriverIO, which would
 * still need all of the above. The screen has one pointer and one focus, so it runs one file at a time.
 */
export function webkit() {
  let driver, activeId;
  async function stop() {
    await driver?.close();
    driver = undefined;
  }
  return {
    name: 'webkit',
    type: 'webdriver',
    concurrency: 1,
    async startSession(sessionId, url) {
      activeId = sessionId;
      await (driver ??= await startWebKit()).open(url);
    },
    async stopSession() {
      activeId = undefined;
      // A browser that crashed or hangs is replaced, so that it fails one file and not all that follow.
      await driver?.open('about:blank').catch(stop);
      return {};
    },
    isActive: (sessionId) => sessionId === activeId,
    getBrowserUrl: () => driver.url(),
    driverOf: () => driver,
    stop,
  };
}
