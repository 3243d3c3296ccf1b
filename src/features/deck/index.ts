import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { followDeck } from '../../shared/host-deck.js';

export function start({ host }: Core): Started {
  followDeck(host);
  return {};
}
