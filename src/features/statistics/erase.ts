// What is erased is held in memory, so that it can be brought back and yet takes no room.
import type { Core } from '../../core/element/core.js';
import type { Store } from '../../core/storage/store.js';

/** Gives the function that writes back the saves which `erase` removes, unless it removes none. */
function eraseSaves(store: Store, erase: () => void): (() => void) | undefined {
  const saves = store.keys('save:').map((key) => ({ key, text: store.text(key) }));
  erase();
  const erased = saves.filter(({ key }) => store.text(key) === undefined);
  return erased.length
    ? () => erased.forEach(({ key, text }) => text && store.write(key, JSON.parse(text)))
    : undefined;
}

export function resetStats({ storage, profile, dialogs }: Core): void {
  const { store, results } = storage.profile;
  const erased = { results: profile.syncResults(), unknown: results.unknown };
  const restoreGames = eraseSaves(store, () => profile.resetResults());
  if (!erased.results.length && !erased.unknown.length && !restoreGames) return;
  dialogs.offerUndo({
    dialog: 'stats',
    text: ['statsErased'],
    canUndo: () => storage.profile.store === store,
    undo() {
      results.sync().keep(erased);
      restoreGames?.();
    },
  });
}

/** The message offers the games back at once, and Statistics does until the page is closed. */
export function clearOutGames({ storage, dialogs, messages }: Core, games: readonly { key: string }[]): void {
  const { store } = storage.profile;
  // A game that another tab has played since is under another key by now, and stays.
  let restore = eraseSaves(store, () => games.forEach(({ key }) => store.remove(key)));
  function undo(): void {
    restore?.();
    restore = undefined;
    messages.withdraw(message);
  }
  function take(): void {
    undo();
    messages.show({ text: ['broughtBack'] });
  }
  dialogs.close();
  const message = messages.show({ text: ['clearedOut'], offers: [{ label: ['undo'], take }] });
  dialogs.offerUndo({ dialog: 'stats', text: message.text, canUndo: () => !!restore, undo });
}
