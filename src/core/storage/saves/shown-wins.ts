import type { Origin } from '../../../engine/types.js';
import { makeDealCode } from '../../deals/links.js';
import type { Store } from '../store.js';

const KEYS = 'shown:';

/** Remembers that the solver has shown how to win this deal. A custom layout counts for nothing, so it is left out. */
export function noteWinShown(store: Store, origin: Origin): void {
  if (origin.seed !== null) store.write(KEYS + makeDealCode(origin), { v: 1 });
}

export const wasWinShown = (store: Store, origin: Origin): boolean =>
  store.text(KEYS + makeDealCode(origin)) !== undefined;
