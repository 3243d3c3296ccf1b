import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Features } from './features.js';

/** A busy page may never be idle, and the features must still come before the player needs them. */
const LONGEST_WAIT_MS = 1000;

/** Fetches every feature in idle time, once the player touches or focuses the game. */
export function preloadOnUse(host: HostElement, features: Pick<Features, 'preload' | 'areAllThere'>): void {
  if (features.areAllThere) return;
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    // A failure matters only if the player asks for that feature, and they are told then.
    const preload = (): void => void features.preload().catch(() => undefined);
    const onUse = (): void => {
      // Safari has no idle callback.
      if ('requestIdleCallback' in view) view.requestIdleCallback(preload, { timeout: LONGEST_WAIT_MS });
      else setTimeout(preload, LONGEST_WAIT_MS / 10);
    };
    for (const type of ['pointerdown', 'focusin']) {
      host.addEventListener(type, onUse, { signal, capture: true, once: true });
    }
  });
}
