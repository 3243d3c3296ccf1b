import type { Game } from '../../core/game/game.js';
import { keyPart, type Store } from '../../core/storage/store.js';

export const MARK_KEYS = 'mark:';

export const markKeysOf = (gameId: string): string => `${MARK_KEYS}${keyPart(gameId)}:`;

/** The menu asks at every render, when listing the keys would cost too much. */
export const markedGames = new WeakSet<Game>();

export function noteIfMarked(store: Store, game: Game): void {
  markedGames[store.keys(markKeysOf(game.id)).length ? 'add' : 'delete'](game);
}
