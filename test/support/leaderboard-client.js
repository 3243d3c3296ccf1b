// A headless game with a real leaderboard server, and a network between them that a test can break.
import { openGame } from './headless.js';
import { serve } from './leaderboard-server.js';

const { fetch: realFetch, setTimeout: realSetTimeout } = globalThis;

export const reply = (body, status, headers) => async () => new Response(body, { status, headers });
export const drop = () => Promise.reject(new TypeError('Failed to fetch'));
export const neverAnswer = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

export async function until(check) {
  for (let tries = 0; !(await check()); tries++) {
    if (tries === 1000) throw new Error(`Timed out waiting for ${check}`);
    await new Promise((resolve) => realSetTimeout(resolve, 5));
  }
}

export const untilTold = (game, text) => until(() => game.reports.at(-1)?.includes(text));

/** Lists the game's requests. `network.answer(init, send)` replaces the server. */
export function watchNetwork(t, answer) {
  const network = { answer, requests: [], posts: [] };
  t.mock.method(globalThis, 'fetch', (url, init) => {
    const send = () => realFetch(url, init);
    network.requests.push(String(url));
    if (init.method === 'POST') network.posts.push(JSON.parse(init.body));
    return network.answer ? network.answer(init, send) : send();
  });
  return network;
}

/** Holds back the requests' deadlines and the timers of ten seconds and more. `delays()` lists them, `fire()` ends them. */
function holdTime(t) {
  const held = new Map();
  t.mock.method(AbortSignal, 'timeout', (ms) => {
    const deadline = new AbortController();
    held.set(deadline, { ms, run: () => deadline.abort() });
    return deadline.signal;
  });
  t.mock.method(globalThis, 'setTimeout', (run, ms, ...rest) => {
    const timer = realSetTimeout(ms >= 10_000 ? () => {} : run, ms, ...rest);
    if (ms >= 10_000) held.set(timer.unref(), { ms, run });
    return timer;
  });
  const { clearTimeout } = globalThis;
  t.mock.method(globalThis, 'clearTimeout', (timer) => (held.delete(timer), clearTimeout(timer)));
  return {
    delays: () => [...held.values()].map(({ ms }) => ms),
    fire: () => [...held].forEach(([key, { run }]) => (held.delete(key), run())),
  };
}

export async function openBoard(t, answer, attributes = 'player="Ann"', settings = {}) {
  const { url } = await serve(t, settings);
  const names = async () => (await (await realFetch(url)).json()).entries.map(({ name }) => name);
  const [network, timers] = [watchNetwork(t, answer), holdTime(t)];
  const page = await openGame(`leaderboard="${url}" ${attributes}`);
  const postAs = (name, record) => realFetch(url, { method: 'POST', body: JSON.stringify({ name, record }) });
  return { url, names, postAs, network, timers, page, game: page.game };
}
