// Outside a frame, the play page can be installed, and then plays offline.
import type { SpiderSolitaire } from '../../src/index.js';
import { CODES } from '../../src/shared/host-deck.js';
import { offerToInstall } from './install-offer.js';

const ICONS = {
  192: new URL('./icon-192.png', import.meta.url).href,
  512: new URL('./icon-512.png', import.meta.url).href,
};

const manifestLink = Object.assign(document.createElement('link'), { rel: 'manifest' });

/** The manifest is written here, since a file could not hold the options that the page was opened with. */
export function describeApp(options: URLSearchParams): void {
  const page = location.origin + location.pathname;
  const start = options.size ? `${page}?${options}` : page;
  const manifest = {
    ...{ name: document.title, lang: document.documentElement.lang, id: start, start_url: start, scope: page },
    ...{ display: 'standalone', background_color: '#0a3524', theme_color: '#0a3524' },
    icons: Object.entries(ICONS).map(([size, src]) => ({ src, sizes: `${size}x${size}`, purpose: 'any maskable' })),
  };
  manifestLink.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  document.head.append(manifestLink);
}

async function keepOffline({ deck }: SpiderSolitaire): Promise<void> {
  await navigator.serviceWorker.register('play-worker.js', { scope: location.pathname });
  const { active } = await navigator.serviceWorker.ready;
  // A deck that was asked for before the worker came has not passed through it.
  const urlsToCache = deck && CODES.map((code) => deck.replaceAll('{card}', code));
  if (urlsToCache) active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
}

export function becomeApp(game: SpiderSolitaire, options: URLSearchParams): void {
  // A page that is not served securely has no service workers.
  if (!('serviceWorker' in navigator)) return;
  describeApp(options);
  // Firefox alone would ask the player.
  if (!navigator.userAgent.includes('Firefox/')) void navigator.storage.persist();
  // The cards come first, and the game plays online whether or not this works.
  addEventListener('load', () =>
    keepOffline(game).catch((error) => console.warn(`The game can’t be kept offline: ${error}`)),
  );
  offerToInstall(game);
}
