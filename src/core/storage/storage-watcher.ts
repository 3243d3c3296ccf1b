import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Store } from './store.js';

/** Nothing tells a page that its own script has freed some room, so a failed write is also tried this often. */
const RETRY_MS = 2000;

/** Tries failed writes again whenever there may be room. */
export function watchStorage(host: HostElement, unsavedStores: () => Store[]): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function retry(): void {
    const stores = unsavedStores();
    clearTimeout(timer);
    timer = undefined;
    for (const store of stores) store.retry();
    if (stores.length && host.isConnected) host.requestUpdate();
  }

  host.addController({
    hostUpdated() {
      if (host.isConnected && unsavedStores().length) timer ??= setTimeout(retry, RETRY_MS);
    },
  });
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    for (const type of ['storage', 'pagehide']) view.addEventListener(type, retry, { signal });
    view.document.addEventListener('visibilitychange', retry, { signal });
    signal.addEventListener('abort', retry);
  });
}
