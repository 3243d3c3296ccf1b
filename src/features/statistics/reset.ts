import type { Core } from '../../core/element/core.js';

/** Erases the statistics. What goes is held in memory, so that it can be brought back and yet takes no room. */
export function resetStats({ storage, profile, dialogs }: Core): void {
  const { store, results } = storage.profile;
  const erased = { results: profile.syncResults(), unknown: results.unknown };
  const saves = store.keys('save:').map((key) => ({ key, text: store.text(key) }));
  profile.resetResults();
  const finishedGames = saves.filter(({ key }) => store.text(key) === undefined);
  if (!erased.results.length && !erased.unknown.length && !finishedGames.length) return;
  dialogs.offerUndo({
    dialog: 'stats',
    text: ['statsErased'],
    canUndo: () => storage.profile.store === store,
    undo() {
      results.sync().keep(erased);
      for (const { key, text } of finishedGames) if (text) store.write(key, JSON.parse(text));
    },
  });
}
