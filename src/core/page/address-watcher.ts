import { whileConnected, windowOf, type HostElement } from './connection.js';

/** Without the Navigation API no event tells of `pushState`, so the address is looked at this often. */
const LOOK_MS = 250;

/** Calls `look` whenever the page's address may have changed. It says whether the player may have gone Back. */
export function watchAddress(host: HostElement, look: (mayBeBack: boolean) => void): void {
  let hasBeenOnPage = false;
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    let timer: number | undefined;
    const lookIn = (ms: number, mayBeBack = false): void => {
      view.clearTimeout(timer);
      timer = view.setTimeout(() => {
        if (!view.navigation) lookIn(LOOK_MS);
        look(mayBeBack);
      }, ms);
    };
    // The wait lets a router take the element away first.
    const lookSoon = (): void => lookIn(0, true);
    signal.addEventListener('abort', () => view.clearTimeout(timer));
    view.navigation?.addEventListener('currententrychange', lookSoon, { signal });
    view.addEventListener('popstate', lookSoon, { signal });
    if (hasBeenOnPage) lookSoon();
    else if (!view.navigation) lookIn(LOOK_MS);
    hasBeenOnPage = true;
  });
}
