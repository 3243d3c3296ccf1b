import { afterTest, command, demand, sleep, until } from './session.js';

const DEFAULT_VIEWPORT = { width: 1280, height: 800, pixelRatio: 1 };

async function resize(viewport) {
  await command('viewport', viewport);
  await until(() => innerWidth >= viewport.width && innerHeight >= viewport.height, 'the window to resize');
}

await resize(DEFAULT_VIEWPORT);

/** Sizes the window that holds the pages. A page's own viewport is the size given to `openPage`. */
export async function setViewport(viewport) {
  if (viewport.pixelRatio) demand('pixelRatio');
  afterTest(() => resize(DEFAULT_VIEWPORT));
  await resize({ ...DEFAULT_VIEWPORT, pixelRatio: devicePixelRatio, ...viewport });
  await until(() => devicePixelRatio === (viewport.pixelRatio ?? devicePixelRatio), 'the pixel ratio to change');
}

export async function growViewport(width, height) {
  if (width <= innerWidth && height <= innerHeight) return;
  afterTest(() => resize(DEFAULT_VIEWPORT));
  const size = { width: Math.max(width, innerWidth), height: Math.max(height, innerHeight) };
  await resize({ ...size, pixelRatio: devicePixelRatio });
}

async function applyMedia(media) {
  await command('media', media);
  const wanted = {
    '(prefers-reduced-motion: reduce)': Boolean(media.reducedMotion),
    '(forced-colors: active)': Boolean(media.forcedColors),
    // Forced colours bring a scheme of their own.
    ...(!media.forcedColors && { '(prefers-color-scheme: dark)': media.colorScheme === 'dark' }),
  };
  await until(() => Object.entries(wanted).every(([query, on]) => matchMedia(query).matches === on), 'the media');
}

/** Takes `{ reducedMotion, forcedColors, colorScheme }`; what is left out is off, or light. */
export async function emulateMedia(media) {
  afterTest(() => applyMedia({}));
  await applyMedia(media);
}

export async function setTimeZone(zone) {
  afterTest(() => command('timeZone', {}));
  await command('timeZone', { zone });
}

export const collectGarbage = () => command('gc');

/** Whether garbage collection takes a WeakRef's target. */
export async function isCollected(reference) {
  for (let round = 0; round < 10; round++) {
    await sleep(100);
    await collectGarbage();
    await sleep(100);
    if (!reference.deref()) return true;
  }
  return false;
}

/** Sends a DevTools protocol command, such as `Accessibility.getFullAXTree`. */
export const cdp = (method, params) => command('cdp', { method, params });

/** Starts the reference leaderboard on an empty database. It accepts this origin unless told otherwise. */
export async function startLeaderboard(options) {
  const url = await command('startLeaderboard', { origins: [location.origin], ...options });
  let stopped;
  const stop = () => (stopped ??= command('stopLeaderboard', url));
  afterTest(stop);
  return { url, stop };
}

/** The top ten that a leaderboard server gives. */
export const entriesAt = async (url) => (await (await fetch(url)).json()).entries;
