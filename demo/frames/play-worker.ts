// The play page's service worker. It never skips waiting, so a new release takes over only once every game is closed.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { StaleWhileRevalidate } from 'workbox-strategies';

/** The build fills this in with the page, its scripts and every language. */
declare const OFFLINE_FILES: PrecacheEntry[];

precacheAndRoute(OFFLINE_FILES, { ignoreURLParametersMatching: [/./] });

// The pictures of a deck are known only to the page, which shows them or names them in a message.
registerRoute(
  ({ request, event, sameOrigin }) => sameOrigin && (request.destination === 'image' || event.type === 'message'),
  new StaleWhileRevalidate(),
);

clientsClaim();
