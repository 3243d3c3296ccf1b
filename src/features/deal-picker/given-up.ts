import type { Core } from '../../core/element/core.js';
import type { SpiderEventMap } from '../../core/element/events.js';
import { Game } from '../../core/game/game.js';
import type { SavedGame } from '../../core/storage/saves/saved-games.js';

/** Choose a deal offers back a game that was given up, however that was done, until the player plays on. */
export function offerGivenUpGames({ host, session, storage, loader, dialogs }: Core): void {
  const offered = new Set<string>();

  function givenUp(id: string): SavedGame | undefined {
    const save = offered.has(id) ? storage.inUse?.slot.games.get(id) : undefined;
    return save?.status === 'abandoned' ? save : undefined;
  }

  function bringBack(id: string): void {
    const save = givenUp(id);
    const game = save && Game.fromSave(storage.inUse?.slot.games.open(save));
    if (!game) return;
    storage.profile.results.reopen(id);
    loader.resume(game);
  }

  session.onChange(({ kind }) => {
    if (kind !== 'start' && kind !== 'refuse') offered.clear();
  });
  host.addEventListener('spider-abandon', (event) => {
    const { id, actions } = (event as SpiderEventMap['spider-abandon']).detail.record;
    offered.add(id);
    dialogs.offerUndo({
      dialog: 'deals',
      text: ['gaveUp', { moves: ['movesMade', { n: actions.length }] }],
      canUndo: () => !!givenUp(id),
      undo: () => bringBack(id),
    });
  });
}
