// Stand-ins for what a test can't wait for or bring about: time, a hidden tab, a slow search, a bad server.

/** Stops the page's stopwatch, and returns a function that moves it on by some seconds. */
export function holdTime({ window }) {
  let now = Math.ceil(window.performance.now());
  window.performance.now = () => now;
  return (seconds) => (now += seconds * 1000);
}

function installDate(text) {
  const RealDate = Date;
  window.wallClock = new RealDate(text).getTime();
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length ? parts : [window.wallClock]));
    }
    static now = () => window.wallClock;
  };
}

/** Options for a page that opens at this time. `setDate` changes it. */
export const atDate = (text) => ({ head: `<script>(${installDate})('${text}')</script>` });

export const setDate = ({ window }, text) => (window.wallClock = new Date(text).getTime());

export function setHidden({ window, document }, hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
  document.dispatchEvent(new window.Event('visibilitychange'));
}

/** Holds back the page's timers from `fromMs` up. `delays()` lists them, and `fire()` runs them. */
export function holdLongTimers({ window }, fromMs = 5000) {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  window.setTimeout = (run, ms) => {
    const id = setTimeout(ms >= fromMs ? () => {} : run, ms);
    if (ms >= fromMs) held.set(id, { run, ms });
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), clearTimeout(id));
  return {
    delays: () => [...held.values()].map(({ ms }) => ms),
    fire: () => [...held].forEach(([id, { run }]) => (held.delete(id), run())),
  };
}

function installWorkerWatch(held) {
  const waiting = [];
  const watch = { held, started: 0, answered: 0, alive: new Set(), changes: {} };
  watch.release = () => {
    watch.held = false;
    for (const send of waiting.splice(0)) send();
  };
  window.workers = watch;
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      watch.started++;
      watch.alive.add(this);
      this.addEventListener('message', () => watch.answered++);
    }
    postMessage(job) {
      const send = () => super.postMessage({ ...job, ...watch.changes });
      if (watch.held) waiting.push(send);
      else send();
    }
    terminate() {
      watch.alive.delete(this);
      super.terminate();
    }
  };
}

/**
 * A script that counts real workers in `window.workers`. While `held`, they get no job until `release()`,
 * and `changes` go into each job.
 */
export const workerWatch = (held = false) => `(${installWorkerWatch})(${held})`;

export const watchingWorkers = (held) => ({ head: `<script>${workerWatch(held)}</script>` });

function installFetchWatch() {
  const send = window.fetch;
  const network = (window.network = { requests: [], posts: [] });
  window.fetch = (url, init = {}) => {
    network.requests.push(`${init.method ?? 'GET'} ${url}`);
    if (init.method === 'POST') network.posts.push(JSON.parse(init.body));
    return network.answer ? network.answer(init, () => send(url, init)) : send(url, init);
  };
}

/** Options for a page whose requests are listed in `window.network`. Its `answer(init, send)` replaces the server. */
export const watchingNetwork = (setUp = '') => ({ head: `<script>(${installFetchWatch})(); ${setUp}</script>` });
