import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { Features } from './features.js';

/** By this long after the first touch, the cards that it set off have landed. */
const LANDED_MS = 900;
/** A player who has pressed nothing for this long is thinking, and no card is in flight. */
const LULL_MS = 2000;

/**
 * Fetches the features once the player has touched the game: the urgent ones soon, and the others one by one in a lull,
 * since starting them would make flying cards stutter. What fails is tried again in the next lull.
 */
export function preloadOnUse(host: HostElement, features: Pick<Features, 'missing' | 'load'>, urgent: string[]): void {
  if (!features.missing.length) return;
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    let soon: number | undefined;
    let lull: number | undefined;

    /** An import that fails may be remembered, and a failure matters only once the player asks for that feature. */
    const load = async (name: string): Promise<unknown> => view.navigator.onLine && features.load(name).catch(() => 0);

    async function loadRest(): Promise<void> {
      const ownLull = lull;
      for (const name of features.missing) if (lull === ownLull && !signal.aborted) await load(name);
    }

    function awaitLull(): void {
      soon ??= view.setTimeout(() => urgent.forEach(load), LANDED_MS);
      view.clearTimeout(lull);
      lull = view.setTimeout(loadRest, LULL_MS);
    }

    for (const type of ['pointerdown', 'keydown', 'focusin']) {
      host.addEventListener(type, awaitLull, { signal, capture: true });
    }
    view.addEventListener('online', () => lull && awaitLull(), { signal });
    signal.addEventListener('abort', () => view.clearTimeout(soon));
  });
}
