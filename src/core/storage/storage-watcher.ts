import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { WidgetStorage } from './widget-storage.js';

/** Nothing tells a page that its own script has freed some room, so a failed write is also tried this often. */
const RETRY_MS = 2000;

/** This many characters are a quarter of what most browsers give a site, and half of what Safari does. */
const CROWDED_SIZE = 1_250_000;

/** Adding up the size reads everything, so it is done only when this many results have been added. */
const RESULTS_BETWEEN_CHECKS = 100;

export interface StorageWatcherOptions {
  storage: WidgetStorage;
  /** This is called once, when the game's data takes much of the site's storage. */
  reportCrowded(): void;
}

/** Tries failed writes again whenever there may be room, and keeps an eye on how much room the game takes. */
export function watchStorage(host: HostElement, { storage, reportCrowded }: StorageWatcherOptions): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let resultsAtCheck = -Infinity;

  function retry(): void {
    const stores = storage.unsavedStores;
    clearTimeout(timer);
    timer = undefined;
    for (const store of stores) store.retry();
    if (stores.length && host.isConnected) host.requestUpdate();
  }

  function checkSize(): void {
    const { store, results } = storage.profile;
    if (!store.outlastsPage || results.all.length < resultsAtCheck + RESULTS_BETWEEN_CHECKS) return;
    resultsAtCheck = results.all.length;
    if (store.size < CROWDED_SIZE) return;
    resultsAtCheck = Infinity;
    reportCrowded();
  }

  host.addController({
    hostUpdated() {
      if (!storage.inUse || !host.isConnected) return;
      if (storage.unsavedStores.length) timer ??= setTimeout(retry, RETRY_MS);
      checkSize();
    },
  });
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    for (const type of ['storage', 'pagehide']) view.addEventListener(type, retry, { signal });
    view.document.addEventListener('visibilitychange', retry, { signal });
    signal.addEventListener('abort', retry);
  });
}
