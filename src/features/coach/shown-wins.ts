import type { Origin } from '../../engine/types.js';
import { isSameDeal } from '../../core/deals/deal.js';
import type { Core } from '../../core/element/core.js';
import { makeDealCode } from '../../core/deals/links.js';
import type { Store } from '../../core/storage/store.js';

const KEYS = 'shown:';

/** Remembers that this deal's win has been shown. A custom layout counts for nothing, so it is not stored. */
export function noteWinShown({ session, storage }: Core, origin: Origin): void {
  if (origin.seed !== null) storage.profile.store.write(KEYS + makeDealCode(origin), { v: 1 });
  const { game } = session;
  if (game && !game.won && !game.assisted && isSameDeal(game.origin, origin)) session.amend({ assisted: true });
}

export const wasWinShown = (store: Store, origin: Origin): boolean =>
  store.text(KEYS + makeDealCode(origin)) !== undefined;
